#pragma once

#include "model/node/modules/http/frame.h"
#include "model/node/modules/net/socket.h"

namespace tickorder::node::streams {

extern const js::Builtin kIncomingMessage;

/// An http.IncomingMessage: the server's `req`, or the client's `res`.
class Incoming final : public js::Cell {
 public:
  Incoming(Stream& stream, Socket& socket) : stream(stream), m_socket(&socket) {}
  static Result<Incoming*> make(Socket& socket, const Frame& head);
  static Incoming& of(Vm& vm, const Call& call);

  /// Takes a part of its body, or its end.
  Result<> receive(const Frame& frame);
  /// Throws the rest away, for a message that nobody reads.
  Result<> discard_rest();
  /// Its connection closed before its exchange was over.
  Result<> abort(Value cause = {});
  void leave_socket();
  /// For a classic stream, which does not close itself.
  Result<> close_after_end();

  void on_read();
  Result<> destroy(Value reason, Value callback);
  Socket& socket() const;

  bool is_complete() const { return m_state.is_complete; }
  bool is_aborted() const { return m_state.is_aborted; }
  bool is_being_read() const;
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  Stream& stream;

 private:
  void report_later(Value reason, Value callback) const;

  Socket* m_socket;
  struct {
    bool is_complete = false;
    bool is_aborted = false;
    bool was_read = false;
    bool is_discarded = false;
  } m_state;
};

/// Refuses, on a runtime where what becomes of a broken exchange is not modelled.
void require_modern_http(Vm& vm, std::string_view what);

}  // namespace tickorder::node::streams
