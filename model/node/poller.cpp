#include "model/node/poller.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/loop/limits.h"
#include "model/node/requests.h"
#include "model/runtimes/network_differences.h"

namespace tickorder::node {
namespace {

/// The kernel reports these whether they are asked for or not.
constexpr Descriptor::Events kAlways = Descriptor::kFailed | Descriptor::kHungUp;
/// For ranking: how much less likely the pool is to come before the last socket than after it.
constexpr double kEarlyPool = 0.3;

void add_once(std::vector<Descriptor*>& all, Descriptor& descriptor) {
  if (std::ranges::find(all, &descriptor) == all.end()) all.push_back(&descriptor);
}

}  // namespace

void Descriptor::trace(js::Tracer& tracer) const {
  tracer.visit(source);
  for (Events events : {m_wanted, m_asked, m_registered}) tracer.scalar(events);
}

void Poller::watch(Descriptor& descriptor, Descriptor::Events events) {
  add_once(m_watched, descriptor);
  descriptor.m_wanted |= events;
  if (descriptor.m_wanted != descriptor.m_asked) add_once(m_changed, descriptor);
}

void Poller::unwatch(Descriptor& descriptor, Descriptor::Events events) {
  descriptor.m_wanted &= static_cast<Descriptor::Events>(~events);
  if (descriptor.m_wanted != 0) return add_once(m_changed, descriptor);
  descriptor.m_asked = 0;
  std::erase(m_changed, &descriptor);
  std::erase(m_watched, &descriptor);
}

void Poller::forget(Descriptor& descriptor) {
  unwatch(descriptor, descriptor.m_wanted);
  unlist(descriptor);
}

void Poller::wake(Descriptor& descriptor, Descriptor::Events events) {
  if (descriptor.m_registered != 0 && (events & (descriptor.m_registered | kAlways)) != 0) list(descriptor);
}

void Poller::list(Descriptor& descriptor) {
  if (std::ranges::find(m_listed, &descriptor, &Entry::descriptor) != m_listed.end()) return;
  m_listed.push_back({&descriptor, m_next_rank++});
}

void Poller::unlist(Descriptor& descriptor) {
  descriptor.m_registered = 0;
  std::erase_if(m_listed, [&](const Entry& entry) { return entry.descriptor == &descriptor; });
}

bool Poller::has_events() const {
  return std::ranges::any_of(
      m_watched, [](const Descriptor* each) { return (each->readiness() & (each->m_wanted | kAlways)) != 0; });
}

void Poller::wake_shared(bool is_now) {
  if (!m_shared) m_shared = {m_next_rank, is_now};
}

void Poller::note_shared_served() { m_shared = m_shared_in_batch; }

void Poller::register_changes() {
  for (Descriptor* changed : std::exchange(m_changed, {})) {
    changed->m_registered = changed->m_asked = changed->m_wanted;
    wake(*changed, changed->readiness());
  }
}

bool Poller::look(bool expects_shared) {
  m_run.spend(m_watched.size() * loop::kStepsPerComparison);
  register_changes();
  m_batch.clear();
  m_served = 0;
  m_shared_in_batch = {0, m_shared && m_shared->is_exact};
  for (const Entry& entry : std::exchange(m_listed, {})) {
    Descriptor& descriptor = *entry.descriptor;
    descriptor.m_reported = descriptor.readiness() & (descriptor.m_registered | kAlways);
    if (descriptor.m_reported == 0) continue;
    m_listed.push_back({&descriptor, m_batch.size()});
    m_batch.push_back(&descriptor);
    if (m_shared && entry.rank < m_shared->rank) ++m_shared_in_batch.rank;
  }
  m_next_rank = m_batch.size();
  m_shared.reset();
  if (expects_shared) wake_shared(false);
  if (!m_batch.empty() && m_run.moment().iteration == 1 && m_run.dialect().has(differences::kStartUpWakesPoll))
    m_shared = Place();
  if (std::ranges::any_of(m_batch, &Descriptor::m_wanted)) return true;
  serve();
  m_shared_in_batch = {0, true};
  return false;
}

size_t Poller::choose_place_of_shared() {
  // A request's silent trips may have kept the descriptor in the list from any earlier poll.
  Place earliest = m_run.requests().has_silent_trips() ? Place() : m_shared_in_batch;
  size_t place = earliest.rank;
  if (!earliest.is_exact && place < m_batch.size()) {
    std::vector<loop::Alternative> places(m_batch.size() - place + 1, {0, kEarlyPool});
    places.front().likelihood = 1;
    place = m_batch.size() - m_run.choose(loop::ChoiceKind::TaskSource, places, [&](loop::Decision& decision) {
      size_t behind = decision.outcome;
      decision.condition =
          fmt::format("the poll of iteration {} hears from the thread pool {}", m_run.moment().iteration,
                      behind == 0   ? "after the sockets"
                      : behind == 1 ? "before the last ready socket"
                                    : fmt::format("before the last {} ready sockets", behind));
    });
  }
  m_shared_in_batch = {place, true};
  return place;
}

void Poller::serve(size_t count) {
  for (; count > 0 && m_served < m_batch.size(); --count) {
    Descriptor& descriptor = *m_batch[m_served++];
    descriptor.m_reported &= descriptor.m_wanted | kAlways;
    if (descriptor.m_wanted == 0) {
      unlist(descriptor);
    } else if (descriptor.m_reported != 0) {
      descriptor.source->on_ready(m_run.vm());
    }
  }
  if (m_served == m_batch.size()) m_batch.clear();
}

void Poller::trace(js::Tracer& tracer) const {
  tracer.visit_all(m_watched);
  tracer.visit_all(m_changed);
  tracer.visit_all(m_batch);
  for (const Entry& entry : m_listed) {
    tracer.visit(entry.descriptor);
    tracer.scalar(!m_shared ? 0 : 1 + (entry.rank < m_shared->rank ? 1 : 0) + (m_shared->is_exact ? 2 : 0));
  }
}

}  // namespace tickorder::node
