#include "cli/io/work_ahead.h"

#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>

#include "analyzer/diagnostic.h"

namespace tickorder::cli {
namespace {

constexpr size_t kTasksPerWorker = 40;
/// Each can take as much memory as the largest snippet does.
constexpr size_t kMostWorkers = 3;
constexpr size_t kMostTasks = 1 << 20;
constexpr size_t kMostResultBytes = 64 << 20;

}  // namespace

/// Memory that the processes share. It starts as zeros, and only the pages that are written cost anything.
struct WorkAhead::Board {
  struct Slot {
    size_t begin;
    size_t size;
    bool is_filled;
  };

  /// How many tasks have been taken from each end.
  size_t from_start;
  size_t from_end;
  size_t used_bytes;
  Slot slots[kMostTasks];
  char results[kMostResultBytes];
};

size_t WorkAhead::workers_for(size_t count) {
  cpu_set_t cores;
  if (count < kTasksPerWorker || sched_getaffinity(0, sizeof cores, &cores) != 0) return 0;
  return std::min({count / kTasksPerWorker, static_cast<size_t>(CPU_COUNT(&cores) - 1), kMostWorkers});
}

WorkAhead::WorkAhead(size_t count, const std::function<std::string(size_t)>& task, size_t workers)
    : m_count(std::min(count, kMostTasks)) {
  if (workers == 0) return;
  void* memory =
      mmap(nullptr, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) return;
  m_board = static_cast<Board*>(memory);
  // Where this is ignored, a worker that has ended is reaped at once, and its id may go to another process.
  std::signal(SIGCHLD, SIG_DFL);
  for (size_t i = 0; i < workers; ++i) {
    pid_t worker = fork();
    if (worker == 0) work(task);
    if (worker > 0) m_workers.push_back(worker);
  }
}

WorkAhead::~WorkAhead() {
  for (pid_t worker : m_workers) kill(worker, SIGKILL);
  for (pid_t worker : m_workers) waitpid(worker, nullptr, 0);
  if (m_board) munmap(m_board, sizeof(Board));
}

void WorkAhead::work(const std::function<std::string(size_t)>& task) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (size_t taken;
       (taken = ++std::atomic_ref(m_board->from_end)) + std::atomic_ref(m_board->from_start) <= m_count;) {
    size_t index = m_count - taken;
    std::string result;
    try {
      result = task(index);
    } catch (const Diagnostic&) {
      continue;
    } catch (const std::bad_alloc&) {
      break;
    }
    size_t begin = std::atomic_ref(m_board->used_bytes).fetch_add(result.size());
    if (begin + result.size() > kMostResultBytes) break;
    std::ranges::copy(result, m_board->results + begin);
    Board::Slot& slot = m_board->slots[index];
    slot.begin = begin;
    slot.size = result.size();
    std::atomic_ref(slot.is_filled) = true;
  }
  _exit(0);
}

std::optional<std::string_view> WorkAhead::take(size_t index) {
  if (!m_board || index >= m_count) return std::nullopt;
  std::atomic_ref(m_board->from_start) = index + 1;
  Board::Slot& slot = m_board->slots[index];
  if (!std::atomic_ref(slot.is_filled)) return std::nullopt;
  return std::string_view(m_board->results + slot.begin, slot.size);
}

}  // namespace tickorder::cli
