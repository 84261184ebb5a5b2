#pragma once

#include <optional>
#include <vector>

#include "model/node/node_run.h"

namespace tickorder::node {

/// The kernel's side of a socket, which poll can watch.
class Descriptor : public js::Cell {
 public:
  using Events = uint8_t;
  static constexpr Events kReadable = 1, kWritable = 2, kFailed = 4, kHungUp = 8;

  virtual Events readiness() const = 0;
  /// What this poll found, for `source` to act on.
  Events reported() const { return m_reported; }
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  PollSource* source = nullptr;

 private:
  friend class Poller;

  Events m_wanted = 0;
  /// What libuv believes that it has asked the kernel for, and what the kernel watches. Both lag behind.
  Events m_asked = 0;
  Events m_registered = 0;
  Events m_reported = 0;
};

/// Decides the order in which poll serves sockets: that of Linux's epoll, which keeps a list of what may be ready.
///
/// A socket joins the list when something happens to it. One that a poll reports keeps its place until the next poll,
/// so it goes ahead of sockets that became ready before it did so again.
class Poller {
 public:
  explicit Poller(NodeRun& run) : m_run(run) {}

  void watch(Descriptor& descriptor, Descriptor::Events events);
  void unwatch(Descriptor& descriptor, Descriptor::Events events);
  void forget(Descriptor& descriptor);
  /// The kernel has news for `descriptor`. Only one that is watched for `events` is listed.
  void wake(Descriptor& descriptor, Descriptor::Events events = Descriptor::kHungUp);
  /// Whether the next poll will serve a socket.
  bool has_events() const;

  // The thread pool and the ports share one descriptor, which has a place in the list too.

  /// It becomes ready now, or at some time from now on.
  void wake_shared(bool is_now);
  void note_shared_served();

  /// Begins a poll, and says whether it has sockets to serve.
  bool look(bool expects_shared);
  /// Of those, how many come before the shared descriptor.
  size_t choose_place_of_shared();
  void serve(size_t count = SIZE_MAX);

  void trace(js::Tracer& tracer) const;

 private:
  struct Entry {
    Descriptor* descriptor;
    uint64_t rank;
  };
  /// The shared descriptor follows the entries of lower rank.
  struct Place {
    uint64_t rank = 0;
    bool is_exact = false;
  };

  void list(Descriptor& descriptor);
  void unlist(Descriptor& descriptor);
  void register_changes();

  NodeRun& m_run;
  std::vector<Descriptor*> m_watched;
  std::vector<Descriptor*> m_changed;
  std::vector<Entry> m_listed;
  uint64_t m_next_rank = 0;
  std::optional<Place> m_shared;
  /// What this poll found and how much of it has been served, and the place of the shared descriptor in it.
  std::vector<Descriptor*> m_batch;
  size_t m_served = 0;
  Place m_shared_in_batch;
};

}  // namespace tickorder::node
