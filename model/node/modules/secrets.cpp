#include "model/node/modules/secrets.h"

#include <fmt/core.h>

#include <map>

#include "model/js/unknown.h"
#include "model/loop/run.h"

namespace tickorder::node {

using namespace js;

namespace {

/// Fewer bytes than this may be equal by chance.
constexpr double kLeastDistinct = 8;

struct Secret {
  Bytes bytes;
  bool is_vague;
};

struct Secrets final : Cell {
  explicit Secrets(Vm&) {}
  static Secrets& of(Vm& vm) { return loop::Run::of(vm).state<Secrets>(); }

  void trace(Tracer& tracer) const override {
    for (const auto& [label, secret] : by_label) secret.bytes.trace(tracer);
    for (const auto& [label, text] : spellings) tracer.visit(text);
    if (!tracer.wants_scalars()) return;
    for (const auto& [recipe, label] : label_of_recipe) tracer.scalar(std::hash<std::string>()(recipe + label));
  }
  bool traces_all_state() const override { return true; }

  std::map<std::string, Secret> by_label;
  std::map<std::string, std::string> label_of_recipe;
  std::map<std::string, Value> spellings;
  std::map<std::string, uint32_t, std::less<>> count_of_kind;
};

/// Empty unless the text is a single hole.
std::string sole_label(Vm& vm, Value value) {
  std::string text = value.is_unknown() ? symbolic_text(vm, value) : "";
  return !text.empty() && leading_hole_size(text) == text.size() ? split_holes(text)[0].hole->label : "";
}

/// `label` is a secret's own, or that of its spelling: "derived key in hex".
const Secret* find_secret(Vm& vm, const std::string& label) {
  const auto& all = Secrets::of(vm).by_label;
  auto found = all.find(label.substr(0, label.find(" in ")));
  return found == all.end() ? nullptr : &found->second;
}

}  // namespace

void Recipe::add(Vm& vm, const Bytes& input) {
  std::string text = input.is_known() ? input.known : symbolic_text(vm, input.unknown);
  vm.account(text.size());
  vm.spend(text.size() / 8);
  m_text += text;
  if (input.is_known()) return;
  for (const TextPiece& piece : split_holes(text)) {
    const Secret* secret = piece.hole ? find_secret(vm, piece.hole->label) : nullptr;
    m_is_vague = m_is_vague || (piece.hole && (!secret || secret->is_vague));
  }
}

Bytes Recipe::result(Vm& vm, std::string_view kind, int64_t size) const {
  Secrets& secrets = Secrets::of(vm);
  std::string fresh;
  std::string& label =
      m_text.empty() || m_is_vague ? fresh : secrets.label_of_recipe[fmt::format("{} {} {}", kind, size, m_text)];
  if (label.empty()) {
    uint32_t serial = ++secrets.count_of_kind[std::string(kind)];
    label = serial == 1 ? std::string(kind) : fmt::format("{} {}", kind, serial);
    vm.account(sizeof(Secret) + m_text.size());
    secrets.by_label[label] = {Bytes::make_unknown(vm, label, Value::number(static_cast<double>(size))), m_is_vague};
  }
  return secrets.by_label[label].bytes;
}

std::optional<bool> secrets_equal(Vm& vm, const Bytes& a, const Bytes& b) {
  const Secret* first = find_secret(vm, sole_label(vm, a.unknown));
  const Secret* second = find_secret(vm, sole_label(vm, b.unknown));
  if (!first || !second) return std::nullopt;
  // Either may hold the secret itself, or its spelling as text.
  if (sole_label(vm, a.unknown) == sole_label(vm, b.unknown)) return true;
  bool is_certain =
      first != second && !first->is_vague && !second->is_vague && first->bytes.size().as_number() >= kLeastDistinct;
  return is_certain ? std::optional(false) : std::nullopt;
}

Value shared_spelling(Vm& vm, Value text) {
  std::string label = sole_label(vm, text);
  return find_secret(vm, label) ? Secrets::of(vm).spellings.try_emplace(label, text).first->second : text;
}

std::optional<Bytes> spelled_secret(Vm& vm, Value text, std::string_view encoding) {
  std::string label = sole_label(vm, text);
  const Secret* secret = find_secret(vm, label);
  bool is_spelling = secret && label == fmt::format("{} in {}", sole_label(vm, secret->bytes.unknown), encoding);
  return is_spelling ? std::optional(secret->bytes) : std::nullopt;
}

}  // namespace tickorder::node
