#include "model/node/modules/fs/operation.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/loop/costs.h"
#include "model/loop/host_support.h"
#include "model/node/immediates.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/paths.h"
#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;
using Kind = Inode::Kind;

namespace {

constexpr loop::Cost kSyncFileCall{0.002, 0.1, 0.5};

Bytes racing_contents(Vm& vm, const File& file) {
  NodeRun::of(vm).add_assumption(
      fmt::format("{} is used while it is being written, so its contents then may be anything", file.name));
  return Bytes::make_unknown(vm, fmt::format("contents of {} during a write", file.name));
}

void give_type(Vm& vm, const Path& path, Inode& inode, Expect expect) {
  if (inode.kind != Kind::Untyped || expect == Expect::Anything || expect == Expect::Nothing) return;
  if (expect == Expect::Folder) {
    inode = {Kind::Folder};
  } else {
    inode = {Kind::File, FileSystem::make_file(vm, path.shown, Bytes::make_unknown(vm, "contents of " + path.shown))};
  }
}

}  // namespace

Result<Path> Operation::path(Vm& vm, Value value, std::string_view name) {
  Path path = TRY(FileSystem::of(vm).to_path(vm, value, name));
  if (m_subject.is_undefined()) m_subject = vm.string(path.shown);
  return path;
}

Inode Operation::look(Vm& vm, const Path& path, Expect expect) {
  FileSystem& files = FileSystem::of(vm);
  if (files.is_root(path.resolved)) return {Kind::Folder};
  Inode parent = look(vm, folder_of(path), Expect::Folder);
  if (!parent.is_folder()) return {parent.kind == Kind::Missing ? Kind::Missing : Kind::BelowFile};
  Entry* entry = files.find(path.resolved);
  return look_at_entry(vm, path, entry ? entry : files.discover(vm, path, parent, expect), expect);
}

Inode Operation::look_at_entry(Vm& vm, const Path& path, Entry* entry, Expect expect) {
  auto has = [&](const std::vector<Entry*>& entries) { return std::count(entries.begin(), entries.end(), entry) > 0; };
  bool is_decided = has(m_used);
  if (!is_decided) m_used.push_back(entry);
  if (entry->previous && !is_decided) {
    std::string_view change = entry->current.exists() ? "creates" : "removes";
    std::string request = fmt::format("the request that {} {}", change, path.shown);
    if (vm.host().fork(
            {request + " gets there first", request + " gets there later", m_form == Form::Sync ? 0.3 : 0.8})) {
      m_confirmed.push_back(entry);
    }
  }
  Inode& inode = entry->previous && !has(m_confirmed) ? *entry->previous : entry->current;
  give_type(vm, path, inode, expect);
  return inode;
}

const Errno* Operation::check_folder_of(Vm& vm, const Path& path) {
  Inode folder = look(vm, folder_of(path), Expect::Folder);
  if (folder.is_folder()) return nullptr;
  return folder.kind == Kind::Missing ? &kNoEntry : &kNotDirectory;
}

void Operation::change(Vm& vm, const Path& path, Inode inode) {
  Entry* entry = FileSystem::of(vm).find(path.resolved);
  if (FileSystem::of(vm).is_root(path.resolved)) vm.refuse("removing or replacing " + path.shown);
  Entry* folder = FileSystem::of(vm).find(parent_path(path.resolved));
  bool is_listed_by_others = folder->listers > std::count(m_listed.begin(), m_listed.end(), folder);
  if (entry->holders > 0 || entry->previous || is_listed_by_others) {
    vm.refuse(fmt::format("creating or removing {} while another request on it is in flight", path.shown),
              "wait for the first request's callback or promise");
  }
  entry->previous = std::exchange(entry->current, inode);
  ++entry->changes;
  m_has_effect = true;
  m_confirmed.push_back(entry);
}

Inode Operation::join_creation(Vm& vm, const Path& path, bool is_folder) {
  Entry* entry = FileSystem::of(vm).find(path.resolved);
  if (!entry || !entry->previous || entry->previous->exists()) return {};
  if (is_folder ? !entry->current.is_folder() : !entry->current.file) return {};
  m_has_effect = true;
  m_used.push_back(entry);
  m_confirmed.push_back(entry);
  return entry->current;
}

void Operation::depend_on_listing(Vm& vm, const Path& folder) {
  ++m_listed.emplace_back(FileSystem::of(vm).find(folder.resolved))->listers;
}

OpenFile* Operation::use_descriptor(Vm& vm, Value descriptor) {
  OpenFile* open = FileSystem::of(vm).find_open(vm, descriptor);
  if (open->is_busy) vm.refuse("two requests at once on one file descriptor");
  // The number may since have been given to another file.
  if (open->is_closed) vm.refuse("a file descriptor that is closed");
  open->is_busy = true;
  m_has_effect = true;
  return m_descriptor = open;
}

Bytes Operation::read(Vm& vm, File* file) {
  bool is_own = std::count(m_written.begin(), m_written.end(), file) > 0;
  return file->writers > (is_own ? 1 : 0) ? racing_contents(vm, *file) : file->contents;
}

bool Operation::begin_write(Vm& vm, File* file) {
  if (std::count(m_written.begin(), m_written.end(), file) == 0) {
    m_written.push_back(file);
    m_has_effect = true;
    ++file->writers;
    ++file->version;
  }
  if (file->writers > 1) file->contents = racing_contents(vm, *file);
  return file->writers == 1;
}

void Operation::write(Vm& vm, File* file, Bytes contents) {
  vm.account(contents.known.size());
  if (begin_write(vm, file)) file->contents = std::move(contents);
}

void Operation::append(Vm& vm, File* file, const Bytes& more) {
  if (begin_write(vm, file)) file->contents.append(vm, more);
}

Result<> Operation::succeed(std::initializer_list<Value> results) {
  m_results = results;
  return {};
}

Result<> Operation::succeed_with_contents(File* file, std::optional<Encoding> encoding) {
  m_read = file;
  if (file->writers == 0) m_read_version = file->version;
  m_encoding = encoding;
  return {};
}

Result<> Operation::fail(const Errno& failure, std::string_view syscall, Value path, Value destination) {
  m_failure = {&failure, syscall, path, destination};
  return {};
}

Result<> Operation::prepare(Vm& vm) {
  if (m_plan(vm, *this, {.arguments = m_arguments}).threw()) {
    release();
    return Thrown{};
  }
  m_changes_seen = count_changes();
  m_is_holding = m_has_effect;
  for (Entry* entry : m_used) entry->holders += m_is_holding ? 1 : 0;
  return {};
}

uint32_t Operation::count_changes() const {
  uint32_t count = 0;
  for (const Entry* entry : m_used) count += entry->changes;
  return count;
}

Result<> Operation::reconsider(Vm& vm) {
  uint32_t changes = count_changes() - m_changes_seen;
  if (changes == 0) return {};
  std::string subject = m_subject.as_string()->utf8();
  auto refuse = [&] {
    vm.refuse(fmt::format("this race between a request on {} and its creation or removal", subject),
              "wait for the first request's callback or promise");
  };
  if (changes > 1 || signal) refuse();
  std::string request = "the first request on " + subject;
  std::string change = m_failure ? "it is created" : "it is changed or removed";
  if (vm.host().fork({request + " gets there before " + change, request + " gets there after " + change, 0.6})) {
    m_confirmed.clear();
    m_changes_seen += changes;
    return {};
  }
  release();
  m_failure.reset();
  m_results.clear();
  m_read = nullptr;
  trips = 1;
  TRY(prepare(vm));
  // It may have met a new file before anything was written to it.
  m_read_version.reset();
  // With fewer trips, it could have come before immediates that have now run.
  if (trips < m_trips_made && NodeRun::of(vm).immediates().added() > m_immediates_before) refuse();
  trips = std::max(0, trips - m_trips_made);
  return {};
}

void Operation::release() {
  // What it confirmed is not the change that is now in flight.
  if (!m_has_effect && count_changes() != m_changes_seen) m_confirmed.clear();
  for (Entry* entry : std::exchange(m_used, {})) entry->holders -= m_is_holding ? 1 : 0;
  for (Entry* entry : std::exchange(m_confirmed, {})) entry->previous.reset();
  for (Entry* entry : std::exchange(m_listed, {})) --entry->listers;
  for (File* file : std::exchange(m_written, {})) --file->writers;
  if (m_descriptor) std::exchange(m_descriptor, nullptr)->is_busy = false;
}

Result<Values> Operation::outcome(Vm& vm) {
  release();
  if (m_failure) {
    bool has_frames = m_form == Form::Sync || (m_form == Form::Promise && vm.has(differences::kFsPromisesAddFrames));
    return vm.raise(
        system_error(vm, *m_failure->cause, m_failure->syscall, has_frames, m_failure->path, m_failure->destination));
  }
  if (m_is_aborted) return vm.raise(abort_error(vm, signal->reason()));
  if (!m_read) return m_results;
  Bytes contents = m_read_version == m_read->version ? m_read->contents : racing_contents(vm, *m_read);
  return Values{m_encoding ? contents.decode(vm, *m_encoding) : TRY(make_buffer(vm, contents))};
}

Result<Value> Operation::finish_now(Vm& vm) {
  NodeRun::of(vm).clock().pass(kSyncFileCall);
  Values results = TRY(outcome(vm));
  return results.empty() ? Value() : results[0];
}

Result<> Operation::complete(Vm& vm, Value receiver) {
  Result<Values> results = outcome(vm);
  if (auto* promise = as<Promise>(receiver)) {
    // Node takes several turns to settle it. They can be told from one only by microtasks that a throw has stranded.
    if (vm.has_microtasks()) vm.refuse("an fs promise that settles while earlier microtasks are still waiting");
    if (results.threw()) {
      promise->reject(vm, vm.take_exception());
    } else {
      Values values = results.value();
      promise->resolve(vm, values.empty() ? Value() : values[0]);
    }
    return {};
  }
  Values arguments = results.threw() ? Values() : results.value();
  if (!m_omits_error) arguments.insert(arguments.begin(), results.threw() ? vm.take_exception() : Value::null());
  TRY(vm.call(receiver, Value(), arguments));
  return {};
}

void Operation::request(Vm& vm, const loop::Origin& origin, Value receiver, int trip_count, JobId job) {
  trips -= trip_count;
  m_trips_made += trip_count;
  trips_if_aborted -= trip_count;
  auto done = [this, origin = &origin, receiver](Vm& vm, const Call&) -> Result<Value> {
    NodeRun& run = NodeRun::of(vm);
    if (signal && signal->is_aborted() && !m_is_aborted && !m_failure) {
      if (trips_if_aborted < 0 || !m_written.empty()) vm.refuse("aborting a file request part of the way through");
      m_is_aborted = true;
      trips = trips_if_aborted;
    }
    if (trips == 0) TRY(reconsider(vm));
    if (trips == 0) {
      TRY(complete(vm, receiver));
    } else {
      request(vm, *origin, receiver, trips,
              run.recorder() ? run.recorder()->schedule_again(run.recorder()->running()) : 0);
    }
    return Value();
  };
  Task task{.callback = vm.function("", 0, done, signal ? kTakesUnknowns : loop::kHarmless), .job = job};
  NodeRun::of(vm).submit({.trips = trip_count, .cost = loop::costs::kFileTrip * trip_count}, task);
}

void Operation::submit(Vm& vm, const loop::Origin& origin, Value receiver) {
  NodeRun& run = NodeRun::of(vm);
  JobId job = run.schedule(origin, is_callable(receiver) ? receiver : Value());
  if (job) {
    if (m_subject.is_string()) run.recorder()->job(job).subject = m_subject.as_string()->utf8();
    if (trips == 1 && m_failure) {
      run.remark(job, "file-round-trips", fmt::format("it fails with {} on its first trip", m_failure->cause->code));
    }
  }
  m_immediates_before = run.immediates().added() - run.immediates().size();
  request(vm, origin, receiver, signal ? 1 : trips, job);
}

void Operation::trace(Tracer& tracer) const {
  for (int field : {static_cast<int>(m_form), int{m_omits_error}, int{m_is_aborted}, trips, trips_if_aborted}) {
    tracer.scalar(field);
  }
  tracer.visit_all(m_arguments);
  tracer.scalar(count_changes() - m_changes_seen);
  tracer.visit(signal);
  tracer.visit(m_subject);
  if (m_failure) {
    tracer.scalar(m_failure->cause->number);
    tracer.scalar(std::hash<std::string_view>()(m_failure->syscall));
    tracer.visit(m_failure->path);
    tracer.visit(m_failure->destination);
  }
  tracer.visit_all(m_results);
  tracer.visit(m_read);
  tracer.scalar(m_read && m_read_version == m_read->version ? 1 : 0);
  tracer.scalar(m_encoding ? static_cast<int>(*m_encoding) : -1);
  tracer.visit_all(m_used);
  tracer.visit_all(m_confirmed);
  tracer.visit_all(m_listed);
  tracer.visit_all(m_written);
  tracer.visit(m_descriptor);
}

}  // namespace tickorder::node
