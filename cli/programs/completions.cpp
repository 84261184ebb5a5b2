// Writes the completions for one shell, from the tables of commands and options: completions bash|zsh|fish

#include <fmt/core.h>

#include <string>

#include "cli/commands/commands.h"
#include "cli/io/text.h"
#include "model/explain/rules.h"

namespace tickorder::cli {
namespace {

/// In single quotes, in the one way that all three shells read alike.
std::string quoted_word(std::string_view text) {
  std::string word = "'";
  for (char c : text) word += c == '\'' ? R"('\'')" : std::string(1, c);
  return word + "'";
}

std::string command_names(std::string_view except = "") {
  std::vector<std::string> names;
  for (const Command& command : all_commands()) {
    if (command.name != except) names.emplace_back(command.name);
  }
  return join(names, " ");
}

std::string rule_ids() {
  std::vector<std::string> ids;
  for (const explain::Rule& rule : explain::all_rules()) ids.emplace_back(rule.id);
  return join(ids, " ");
}

bool takes_file(const OptionHelp& option) { return option.syntax.value == "FILE"; }

std::string bash_case(const Command& command) {
  std::string names;
  std::string values;
  for (const OptionHelp& option : options_of(&command)) {
    const OptionSyntax& syntax = option.syntax;
    names += fmt::format("{} ", syntax.name);
    if (syntax.value.empty()) continue;
    values +=
        fmt::format("        {}{}{}) words={} files={} ;;\n", syntax.short_name, syntax.short_name.empty() ? "" : "|",
                    syntax.name, quoted_word(option.choices), takes_file(option));
  }
  return fmt::format(R"(    {})
      case $previous in
{}        *) if [[ $current == -* ]]; then words='{}' files=false; {}fi ;;
      esac ;;
)",
                     command.name, values, trim(names),
                     command.files == Files::None ? fmt::format("else words='{}' files=false; ", rule_ids()) : "");
}

void print_bash() {
  std::string cases;
  for (const Command& command : all_commands()) cases += bash_case(command);
  fmt::print(R"(_tickorder() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local commands='{}' command='' words='' files=true word
  # Bash parts --format=json into three words.
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  [[ $current == = ]] && current=''
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    [[ -z $command && " $commands " == *" $word "* ]] && command=$word
  done
  [[ -z $command ]] && command={} words=$commands
  case $command in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current"; $files && compgen -f -- "$current")
}}
complete -o filenames -F _tickorder tickorder
)",
             command_names(), kDefaultCommand, cases);
}

std::string zsh_case(const Command& command) {
  std::string text = fmt::format("  {}) _arguments", command.name);
  for (const OptionHelp& option : options_of(&command)) {
    const OptionSyntax& syntax = option.syntax;
    std::string action = takes_file(option) ? "_files" : option.choices.empty() ? " " : "(" + option.choices + ")";
    std::string value = syntax.value.empty() ? "" : fmt::format(":{}:{}", syntax.value, action);
    for (std::string_view name : {syntax.name, syntax.short_name}) {
      std::string_view equals = name == syntax.name && !value.empty() ? "=" : "";
      if (name.empty()) continue;
      text += " \\\n    " + quoted_word(fmt::format("*{}{}[{}]{}", name, equals, option.summary, value));
    }
  }
  return text + fmt::format(" \\\n    '*:{}' ;;\n",
                            command.files == Files::None ? fmt::format("rule:({})", rule_ids()) : "file:_files");
}

void print_zsh() {
  std::string commands;
  std::string cases;
  for (const Command& command : all_commands()) {
    commands += fmt::format("  {}\n", quoted_word(fmt::format("{}:{}", command.name, command.summary)));
    cases += zsh_case(command);
  }
  fmt::print(R"(#compdef tickorder

local -a commands=(
{})
local -a names=(${{commands%%:*}}) before=(${{words[2,CURRENT-1]}})
local command=${{${{before:*names}}[1]}}
((CURRENT == 2)) && [[ $PREFIX != -* ]] && _describe command commands
case ${{command:-{}}} in
{}esac
)",
             commands, kDefaultCommand, cases);
}

void print_fish() {
  for (const Command& command : all_commands()) {
    fmt::print("complete -c tickorder -n __fish_use_subcommand -a {} -d {}\n", command.name,
               quoted_word(command.summary));
    std::string start =
        command.name == kDefaultCommand
            ? fmt::format("complete -c tickorder -n 'not __fish_seen_subcommand_from {}'", command_names(command.name))
            : fmt::format("complete -c tickorder -n '__fish_seen_subcommand_from {}'", command.name);
    if (command.files == Files::None) fmt::print("{} -f -a '{}'\n", start, rule_ids());
    for (const OptionHelp& option : options_of(&command)) {
      const OptionSyntax& syntax = option.syntax;
      std::string line = fmt::format("{} -l {} -d {}", start, syntax.name.substr(2), quoted_word(option.summary));
      if (!syntax.short_name.empty()) line += fmt::format(" -s {}", syntax.short_name.substr(1));
      if (!syntax.value.empty()) line += takes_file(option) ? " -r" : " -x -a " + quoted_word(option.choices);
      fmt::print("{}\n", line);
    }
  }
}

}  // namespace
}  // namespace tickorder::cli

int main(int argc, char** argv) {
  using namespace tickorder::cli;
  std::string_view shell = argc == 2 ? argv[1] : "";
  if (!is_among(shell, "bash zsh fish")) {
    fmt::print(stderr, "usage: completions bash|zsh|fish\n");
    return 2;
  }
  shell == "bash" ? print_bash() : shell == "zsh" ? print_zsh() : print_fish();
}
