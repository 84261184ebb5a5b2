#pragma once

#include <string>
#include <vector>

#include "model/node/modules/stream/chunks.h"

/// HTTP as it travels between the snippet's own client and server. It is never spelt out, so it needs no parser.
namespace tickorder::node::streams {

/// A header as it is sent. The value may have holes.
struct HeaderLine {
  std::string name;
  std::string value;
};

/// The value of the first line called `lower_name`, in lower case.
std::optional<std::string> find_header(const std::vector<HeaderLine>& lines, std::string_view lower_name);
std::string in_lower_case(std::string_view text);

class Frame final : public Parcel {
 public:
  /// `Nothing` carries a callback through the socket, and is not sent.
  enum class Kind : uint8_t { Head, Body, End, Nothing };

  explicit Frame(Kind kind) : kind(kind) { size = kind == Kind::Nothing ? 0 : 1; }
  bool closes_connection() const { return find_header(headers, "connection") == "close"; }
  void trace(js::Tracer& tracer) const override;

  const Kind kind;
  /// The job in which the other end reads it.
  loop::JobId job = 0;

  /// Of a request's head.
  std::string method;
  std::string url;
  /// Of a response's head.
  int status = 0;
  std::string phrase;
  std::vector<HeaderLine> headers;

  Bytes body;
  /// It is not a chunk of its own, so it is delivered with the body before it, if that is read at the same time.
  bool continues_body = false;
};

/// What one read of a socket holds, with the parts of a body that belong together joined.
std::vector<Frame*> frames_in(Vm& vm, const std::vector<Parcel*>& parcels);

/// The headers that a snippet has set on a message that it is still to send.
class HeaderTable {
 public:
  bool empty() const { return m_entries.empty(); }
  Value get(Vm& vm, Value name) const;
  void set(Vm& vm, Value name, Value value);
  /// Sets each property of `headers`, which may be undefined.
  Result<> set_all(Vm& vm, Value headers);
  void remove(Vm& vm, Value name);
  Value names(Vm& vm) const;
  Value as_object(Vm& vm) const;
  Result<std::vector<HeaderLine>> lines(Vm& vm) const;
  void trace(js::Tracer& tracer) const;

 private:
  struct Entry {
    std::string lower_name;
    std::string name;
    Value value;
  };
  std::vector<Entry> m_entries;
};

/// The `headers` and `rawHeaders` of a received message.
Value headers_object(Vm& vm, const std::vector<HeaderLine>& lines);
Value raw_headers(Vm& vm, const std::vector<HeaderLine>& lines);
/// Refuses what Node would reject, trim or re-encode in a header, a status line or a path.
void require_plain_text(Vm& vm, std::string_view text, std::string_view what);

}  // namespace tickorder::node::streams
