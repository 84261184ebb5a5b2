#include "model/loop/console/table.h"

#include <algorithm>
#include <unordered_map>

#include "model/js/builtins/collections.h"
#include "model/js/builtins/sizes.h"
#include "model/js/builtins/typed_array.h"
#include "model/js/unknown/cells.h"
#include "model/loop/console/inspect.h"
#include "model/loop/console/text.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {
namespace {

using js::Key;
using js::Object;
using js::Result;
using js::Value;
using js::Vm;

constexpr size_t kMostCells = 1'000'000;

struct Column {
  std::string heading;
  /// May be shorter than the first column's.
  std::vector<std::string> cells;

  void set(size_t row, std::string cell) {
    cells.resize(std::max(cells.size(), row + 1));
    cells[row] = std::move(cell);
  }
};
using Columns = std::vector<Column>;

Result<std::string> format_cell(Vm& vm, Value value) {
  InspectOptions options{.depth = 0, .break_length = InspectOptions::kUnlimited, .max_array_length = 3};
  if (!value.is_object()) return inspect(vm, value, options);
  if (vm.has(differences::kOldestPrinting)) vm.refuse("console.table of nested objects on this runtime");
  bool is_list = TRY(js::is_array(vm, value)) || js::as<js::TypedArray>(value);
  if (!is_list && !js::is_callable(value) && TRY(js::enumerable_keys(vm, value.as_object())).size() > 2)
    options.depth = -1;
  return inspect(vm, value, options);
}

Result<Columns> columns_of_collection(Vm& vm, js::Collection& collection) {
  bool is_map = collection.collection_kind() == js::CollectionKind::Map;
  Column indices{"(iteration index)"};
  Column keys{"Key"};
  Column values{"Values"};
  for (const js::OrderedTable::Entry& entry : collection.table().entries()) {
    indices.cells.push_back(std::to_string(indices.cells.size()));
    if (is_map) keys.cells.push_back(TRY(format_cell(vm, entry.key)));
    values.cells.push_back(TRY(format_cell(vm, entry.value)));
  }
  return is_map ? Columns{indices, keys, values} : Columns{indices, values};
}

Result<std::vector<Key>> keys_in(Vm& vm, Value list) {
  std::vector<Key> keys;
  for (Value name : TRY(js::list_from_array_like(vm, list))) keys.push_back(TRY(js::to_key(vm, name)));
  return keys;
}

Result<Columns> columns_of_object(Vm& vm, Object* data, Value wanted) {
  Column indices{"(index)"};
  Column primitives{"Values"};
  // An object's own order of keys, with indices first, is the order of the columns.
  Object* order = vm.object(nullptr);
  std::unordered_map<uint64_t, Column> by_key;
  for (Key row_key : TRY(js::enumerable_keys(vm, data))) {
    size_t row = indices.cells.size();
    indices.cells.push_back(row_key.utf8());
    Value item = TRY(data->get(vm, row_key));
    if (!item.is_object() && wanted.is_undefined()) {
      if (js::is_unknown_json(item)) js::refuse_unknown(vm, "console.table of", item);
      primitives.set(row, TRY(format_cell(vm, item)));
      continue;
    }
    for (Key key : TRY(wanted.is_undefined() ? js::enumerable_keys(vm, item.as_object()) : keys_in(vm, wanted))) {
      order->put(vm, key, Value());
      bool is_there = item.is_object() && TRY(js::has_own_property(vm, item.as_object(), key));
      by_key[key.bits()].set(row, is_there ? TRY(format_cell(vm, TRY(item.as_object()->get(vm, key)))) : "");
      vm.spend(row);
      // Every column is as long as the table, however few of its cells are filled.
      if (by_key.size() * (row + 1) > kMostCells) js::reach_limit(vm, "a table of more than a million cells");
    }
  }
  Columns columns{indices};
  for (Key key : TRY(js::enumerable_keys(vm, order)))
    columns.push_back({key.utf8(), std::move(by_key[key.bits()].cells)});
  if (!primitives.cells.empty()) columns.push_back(primitives);
  return columns;
}

size_t width_of(Vm& vm, const std::string& cell) {
  bool is_ascii = std::ranges::all_of(cell, [](char c) { return c >= ' ' && c <= '~'; });
  if (!is_ascii && vm.has(differences::kOldestPrinting))
    vm.refuse("console.table of text that is not ASCII on this runtime");
  js::Interval width = printed_width(cell);
  if (width.least != width.most) vm.refuse("console.table of a value whose width is unknown");
  return static_cast<size_t>(width.least);
}

std::string draw_rule(const std::vector<size_t>& widths, std::string_view left, std::string_view joint,
                      std::string_view right) {
  std::string rule;
  for (size_t width : widths) {
    rule += rule.empty() ? left : joint;
    for (size_t i = 0; i < width + 2; ++i) rule += "─";
  }
  return rule += right;
}

std::string draw(Vm& vm, Columns columns) {
  size_t rows = columns.front().cells.size() + 1;
  std::vector<size_t> widths;
  size_t length = 0;
  for (Column& column : columns) {
    column.cells.insert(column.cells.begin(), column.heading);
    column.cells.resize(rows);
    size_t& widest = widths.emplace_back(0);
    for (const std::string& cell : column.cells) widest = std::max(widest, width_of(vm, cell));
    vm.spend(rows * (widest + 1));
    js::check_built_text(vm, static_cast<double>(length += rows * (widest + 3)));
  }
  std::string table = draw_rule(widths, "┌", "┬", "┐\n");
  for (size_t row = 0; row < rows; ++row) {
    for (size_t i = 0; i < columns.size(); ++i) {
      const std::string& cell = columns[i].cells[row];
      size_t padding = widths[i] - width_of(vm, cell);
      size_t before = padding > 1 && vm.has(differences::kCentresTables) ? padding / 2 : 0;
      table.append("│ ").append(before, ' ').append(cell).append(padding - before + 1, ' ');
    }
    table += "│\n";
    if (row == 0) table += draw_rule(widths, "├", "┼", "┤\n");
  }
  return table + draw_rule(widths, "└", "┴", "┘");
}

}  // namespace

Result<std::string> format_table(Vm& vm, Object* data, Value columns) {
  if (js::as<js::CollectionIterator>(data)) vm.refuse("console.table of an iterator");
  auto* collection = js::as<js::Collection>(data);
  bool is_listable = collection && collection->collection_kind() <= js::CollectionKind::Set;
  return draw(vm, TRY(is_listable ? columns_of_collection(vm, *collection) : columns_of_object(vm, data, columns)));
}

}  // namespace tickorder::loop
