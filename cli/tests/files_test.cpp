#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "cli/input/markdown.h"
#include "cli/io/files.h"
#include "cli/tests/harness.h"

namespace tickorder::cli::testing {
namespace {

std::string as_saved(std::string_view text, std::string_view line_end) {
  std::string saved(kByteOrderMark);
  for (char c : text) saved += c == '\n' ? line_end : std::string_view(&c, 1);
  return saved;
}

Ran run_into(int descriptor) {
  Io io;
  io.out = Writer(descriptor);
  Status status = execute(std::vector<std::string>{"run", "-e", kQuestion}, io);
  close(descriptor);
  return {static_cast<int>(status), "", io.err.text()};
}

TEST_CASE("a byte order mark, line ends, trailing spaces and odd names change nothing") {
  Folder folder;
  for (std::string_view line_end : {"\r\n", "\r", " \t\r\n"}) {
    std::string code = "console.log('é') // é\nconsole.log(1 + 1)\n";
    std::string snippet = folder.add("my café (1).JS", as_saved(code, line_end));
    std::string answer = folder.add("answer.txt", as_saved("é\n2\n", line_end));
    std::string document = folder.add("-Read Me.MD", as_saved("```js\n" + code + "```\n\n```\né\n3\n```\n", line_end));
    CHECK(tickorder({"run", snippet}).out == "é\n2\n");
    CHECK(tickorder({"check", snippet, "--answer-file", answer}).status == 0);
    CHECK(tickorder({"check", document}).out.starts_with(document + ":7: wrong text"));
  }
}

TEST_CASE("a file in another encoding is turned down with the cause") {
  using namespace std::string_literals;
  for (const std::string& bytes : {"\xFF\xFE"
                                   "a\0\n\0"s,
                                   "a\0\n\0"s, "\0a\0\n"s, "// caf\xE9"s}) {
    Ran ran = tickorder({"check", "-e", "console.log('a')", "--answer-file", "-"}, bytes);
    CHECK(ran.status == 2);
    CHECK(has(ran.err, "<stdin> is not UTF-8"));
  }
}

TEST_CASE("Markdown and HTML are recognised when they are pasted") {
  CHECK(tickorder({"run", "-"}, "```js\nconsole.log(1)\n```").out == "1\n");
  CHECK(tickorder({"run", "-"}, "Why is this so?\n\n```js\nconsole.log(1)\n```").out == "1\n");
  CHECK(tickorder({"run", "-"}, "console.log(`\n```.length)").out == "");
  CHECK(tickorder({"run", "-"}, "Quiz\n```js\nconsole.log(1)\n```").out == "1\n");
  CHECK(tickorder({"run", "-"}, "/* Use:\n```js\nconsole.log(1)\n```\n*/ console.log(2)").out == "2\n");
  CHECK(tickorder({"run", "-"}, "<p>Hi</p><script>console.log(1)</script>").out == "1\n");
}

TEST_CASE("a bad block of Markdown is reported at its place, and the others still run") {
  std::string document =
      "- x\n\n  ```js run\n  let a = ;\n  ```\n\n```python\nprint(1)\n```\n\n```ts\nconsole.log(2 as number)\n```\n";
  Ran ran = tickorder({"run", "-"}, document);
  CHECK(ran.status == 2);
  CHECK(ran.err.starts_with("<stdin>:4:11: syntax error"));
  CHECK(ran.out == "2\n");
  CHECK(tickorder({"run", "-", "--block", "2"}, document).status == 0);
  CHECK(has(tickorder({"run", "-", "--block", "3"}, document).err, "there is no block 3"));
}

TEST_CASE("the module kind is decided as Node decides it") {
  Folder folder;
  const char* code = "console.log(typeof require)";
  folder.add("package.json", R"({"type": "module"})");
  CHECK(tickorder({"run", folder.add("src/a.js", code)}).out == "undefined\n");
  CHECK(tickorder({"run", folder.add("src/a.cjs", code)}).out == "function\n");
  CHECK(tickorder({"run", folder.add("src/b.js", code), "--module", "commonjs"}).out == "function\n");
  folder.add("src/package.json", "{");
  CHECK(tickorder({"run", folder.path() + "/src/a.js"}).status == 2);
}

TEST_CASE("a file may be as large as the limit, and no larger") {
  Folder folder;
  std::string file = folder.add("large.txt", "");
  Io io;
  std::ofstream(file) << "ab";
  std::filesystem::resize_file(file, kMaxFileBytes);
  CHECK(read_text(file, io).text.size() == kMaxFileBytes);
  std::filesystem::resize_file(file, kMaxFileBytes + 1);
  Ran ran = tickorder({"run", file});
  CHECK(ran.status == 3);
  CHECK(has(ran.err, "is larger than 32 MiB"));
}

TEST_CASE("a document may have as many marks as the limit, and no more") {
  Folder folder;
  std::string document = "~~~js\nalert`1`\n~~~\n~~~text\n";
  document.append(kMaxMarkdownMarks - 6, '-');
  CHECK(tickorder({"annotate", folder.add("a.md", document)}).status == 0);
  Ran ran = tickorder({"annotate", folder.add("a.md", document + "-")});
  CHECK(ran.status == 3);
  CHECK(has(ran.err, "a.md has more than 2000000 line ends and marks"));
}

TEST_CASE("a file that cannot be read is named, and does not stop the others") {
  Folder folder;
  Ran ran =
      tickorder({"check", folder.path() + "/none.js", folder.path(), folder.add("a.js", "console.log(1 + 1) // 2")});
  CHECK(ran.status == 2);
  CHECK(has(ran.err, "none.js: No such file"));
  CHECK(has(ran.err, ": Is a directory"));
  CHECK(ran.out.starts_with("1 right"));
}

TEST_CASE("controls are escaped in every view but run") {
  const std::string code = R"(console.log('\x1b[2J\x07\x9b\u202e'); setTimeout(() => console.log('b')))";
  CHECK(tickorder({"run", "-e", code}).out.starts_with("\x1b[2J\x07"));
  const std::vector<std::vector<std::string>> commands = {{"explain"},
                                                          {"orders"},
                                                          {"trace"},
                                                          {"compare"},
                                                          {"annotate"},
                                                          {"why", "1", "2"},
                                                          {"check", "--answer", "\x1b[1m"}};
  for (std::vector<std::string> command : commands) {
    command.insert(command.end(), {"-e", code, "--format", ""});
    for (const char* format : {"text", "json", "markdown", "html"}) {
      command.back() = format;
      Ran ran = tickorder(command);
      CAPTURE(command.front());
      CAPTURE(command.back());
      for (const char* control : {"\x1b", "\x07", "\u009b", "\u202e"}) CHECK_FALSE(has(ran.out + ran.err, control));
    }
  }
}

TEST_CASE("a closed pipe ends quietly, and a full disk is an error") {
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  close(ends[0]);
  auto handler = std::signal(SIGPIPE, SIG_IGN);
  CHECK(run_into(ends[1]).err == "");
  std::signal(SIGPIPE, handler);

  Ran full = run_into(open("/dev/full", O_WRONLY));
  CHECK(full.status == 2);
  CHECK(has(full.err, "cannot write the output: No space left on device"));
}

TEST_CASE("a line of progress is cleared before anything else is written") {
  Io io;
  io.out.interleave_with(io.err);
  io.err.show_progress("12 snippets done");
  io.out.write("next");
  CHECK(io.err.text() == "12 snippets done\r\x1b[K");
}

}  // namespace
}  // namespace tickorder::cli::testing
