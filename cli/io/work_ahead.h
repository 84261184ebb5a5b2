#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickorder::cli {

/// Puts spare cores to a long list of independent tasks. The caller goes through the list from its start, while
/// copies of the process work back from its end. It never waits for them: a result that is not there, for whatever
/// reason, it works out itself. They are processes because the evaluator's caches are not safe for threads.
class WorkAhead {
 public:
  /// `task` runs in another process, so all that it does but return its result is lost.
  WorkAhead(size_t count, const std::function<std::string(size_t)>& task, size_t workers);
  WorkAhead(const WorkAhead&) = delete;
  WorkAhead& operator=(const WorkAhead&) = delete;
  ~WorkAhead();

  /// How many workers would pay for their start, given the cores that this process may use.
  static size_t workers_for(size_t count);

  /// Call it with rising indices. The text lasts as long as this does.
  std::optional<std::string_view> take(size_t index);

 private:
  struct Board;

  [[noreturn]] void work(const std::function<std::string(size_t)>& task) noexcept;

  Board* m_board = nullptr;
  size_t m_count;
  std::vector<pid_t> m_workers;
};

}  // namespace tickorder::cli
