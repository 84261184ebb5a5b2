#pragma once

#include <optional>
#include <vector>

#include "model/js/promise.h"
#include "model/loop/record.h"
#include "model/loop/web/abort.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/fs/file_system.h"

namespace tickorder::node {

enum class Form : uint8_t { Sync, Callback, Promise };

/// One call of an `fs` function. It takes effect at once, and notes what it touched until its result is delivered.
///
/// A real request takes effect at some moment in between, which matters only if another call touches the same path.
/// A call that looks at a path that is being created or removed forks. Bytes that are read or written during another
/// write become unknown. If a path is created or removed while a request that only looked at it is in flight, that one
/// forks when it is delivered. If the request in flight changes something too, the second call is refused.
class Operation final : public js::Cell {
 public:
  /// Works out the outcome from the call's arguments, which do not include its callback.
  using Plan = js::Result<> (*)(js::Vm&, Operation&, const js::Call&);

  Operation(Form form, Plan plan, js::Arguments arguments)
      : m_form(form), m_plan(plan), m_arguments(arguments.begin(), arguments.end()) {}
  Form form() const { return m_form; }

  // For a Plan

  js::Result<Path> path(js::Vm& vm, js::Value value, std::string_view name = "path");
  Inode look(js::Vm& vm, const Path& path, Expect expect);
  /// Why nothing can be made at `path`, or null if its folder is there.
  const Errno* check_folder_of(js::Vm& vm, const Path& path);
  /// Of a path that it has looked at.
  void change(js::Vm& vm, const Path& path, Inode inode);
  /// What another request is creating at `path`, which this one would otherwise create. Missing if there is none.
  Inode join_creation(js::Vm& vm, const Path& path, bool is_folder);
  /// Its outcome rests on nothing being added to the folder while it is in flight.
  void depend_on_listing(js::Vm& vm, const Path& folder);
  OpenFile* use_descriptor(js::Vm& vm, js::Value descriptor);
  /// What the file holds, as far as that can be known while others write to it.
  Bytes read(js::Vm& vm, File* file);
  void write(js::Vm& vm, File* file, Bytes contents);
  void append(js::Vm& vm, File* file, const Bytes& more);

  /// These three always succeed, so that a Plan can return them.
  js::Result<> succeed(std::initializer_list<js::Value> results = {});
  /// With the whole of a file, as text if there is an encoding, and otherwise as a Buffer.
  js::Result<> succeed_with_contents(File* file, std::optional<Encoding> encoding);
  js::Result<> fail(const Errno& failure, std::string_view syscall, js::Value path = {}, js::Value destination = {});
  /// The callback gets only the result, with no error before it.
  void omit_error_argument() { m_omits_error = true; }

  /// Round trips to the thread pool.
  int trips = 1;
  /// Tested once the first trip is done. If it has fired, the call fails after `trips_if_aborted` in all.
  loop::AbortSignal* signal = nullptr;
  int trips_if_aborted = 1;

  // For the three forms

  /// Runs its Plan.
  js::Result<> prepare(js::Vm& vm);
  /// Delivers the outcome at once: the first result, or the throw.
  js::Result<js::Value> finish_now(js::Vm& vm);
  /// `receiver` is the callback or the promise.
  void submit(js::Vm& vm, const loop::Origin& origin, js::Value receiver);

  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  struct Failure {
    const Errno* cause;
    std::string_view syscall;
    js::Value path;
    js::Value destination;
  };

  void release();
  /// How many changes the paths that it looked at have had.
  uint32_t count_changes() const;
  /// If a path has changed since its Plan ran, forks on which came first, and may run the Plan again.
  js::Result<> reconsider(js::Vm& vm);
  Inode look_at_entry(js::Vm& vm, const Path& path, Entry* entry, Expect expect);
  bool begin_write(js::Vm& vm, File* file);
  js::Result<js::Values> outcome(js::Vm& vm);
  void request(js::Vm& vm, const loop::Origin& origin, js::Value receiver, int trip_count, loop::JobId job);
  js::Result<> complete(js::Vm& vm, js::Value receiver);

  Form m_form;
  Plan m_plan;
  js::Values m_arguments;
  bool m_has_effect = false;
  bool m_is_holding = false;
  uint32_t m_changes_seen = 0;
  int m_trips_made = 0;
  /// The immediates that had run or been cleared when it was submitted.
  size_t m_immediates_before = 0;
  bool m_omits_error = false;
  bool m_is_aborted = false;
  js::Value m_subject;
  std::optional<Failure> m_failure;
  js::Values m_results;

  File* m_read = nullptr;
  /// Its version when the read began, or nothing if it was being written then.
  std::optional<uint32_t> m_read_version;
  std::optional<Encoding> m_encoding;

  std::vector<Entry*> m_used;
  /// Changes, its own or another's, that have certainly happened once it is done.
  std::vector<Entry*> m_confirmed;
  std::vector<Entry*> m_listed;
  std::vector<File*> m_written;
  OpenFile* m_descriptor = nullptr;
};

}  // namespace tickorder::node
