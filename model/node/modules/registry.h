#pragma once

#include <span>
#include <string_view>

#include "model/js/vm.h"

/// Node's built-in modules. A real one that is not modelled, a package or another file is refused by name.
namespace tickorder::node {

/// What `require(specifier)` gives or throws, with or without `node:`.
js::Result<js::Value> require(js::Vm& vm, std::string_view specifier);
/// What `import * as` gives: the same object each time, with the module's exports and `default`.
js::Result<js::Object*> module_namespace(js::Vm& vm, std::string_view specifier);
/// Passes the time that loading the modelled module `name` takes, the first time.
void pay_for_loading(js::Vm& vm, std::string_view name);
/// Whether `name` is a module that is modelled, such as "fs": for the hint at a forgotten require.
bool is_modelled_module(std::string_view name);

/// The globals that Node's modules add, such as Buffer and MessageChannel. The web's are in loop::web_globals.
std::span<const js::Member> module_globals();

/// __filename and __dirname. The folder is unknown text, which `fs` and `path` still understand.
js::Value script_filename(js::Vm& vm);
js::Value script_dirname(js::Vm& vm);
/// import.meta.url.
js::Value script_url(js::Vm& vm);
/// process.cwd(): unknown text. Relative paths are taken to start from the snippet's folder.
js::Value working_directory(js::Vm& vm);

}  // namespace tickorder::node
