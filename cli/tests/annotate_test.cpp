#include <sys/resource.h>

#include <csignal>

#include "cli/tests/harness.h"

namespace tickorder::cli::testing {
namespace {

namespace fs = std::filesystem;

std::string annotated(const std::string& source) {
  Ran ran = tickorder({"annotate", "-"}, source);
  CHECK(ran.err == "");
  CHECK(tickorder({"annotate", "-"}, ran.out).out == ran.out);
  return ran.out;
}

/// With the reasons left out, since their wording is not stored.
std::string outline(const std::string& source) {
  std::string text = annotated(source);
  for (size_t at = 0; (at = text.find("«#", at)) != std::string::npos; ++at) {
    size_t colon = text.find(':', at);
    text.erase(colon, text.find("»", at) - colon);
  }
  return text;
}

TEST_CASE("each printing line gets its position and what fired it") {
  CHECK(outline(kQuestion) == R"(console.log('start'); // «#1 main script»
setTimeout(() => console.log('timeout'), 0); // «#4 timers phase»
Promise.resolve().then(() => console.log('promise')); // «#3 microtask queue»
console.log('end'); // «#2 main script»
)");
  CHECK(outline("for (const i of [1, 2, 3]) console.log(i)") ==
        "for (const i of [1, 2, 3]) console.log(i) // «#1-3 first from the main script»");
}

TEST_CASE("lines that race or never print are marked") {
  CHECK(has(outline(kRace), "(racy) check phase»"));
  CHECK(has(annotated("const t = setTimeout(() => {\n  console.log(1);\n});\nclearTimeout(t);"),
            "timer of line 1: cleared on line 4»\n});"));
  CHECK(has(outline("if (Math.random() < 0.5)\n  console.log('a');\nelse\n  console.log('b');"), "«#maybe (racy)»"));
  CHECK_FALSE(has(annotated("const call = (f) => f(1);\ncall(console.log);"), "never"));
  CHECK_FALSE(has(annotated("process.stdout.write('a');\nprocess.stdout.write('b');\nconsole.log();"), "never"));
}

TEST_CASE("no comment lands in a literal, and printed text cannot end one") {
  CHECK(outline("console.log(`a\nb`);\n") == "console.log(`a\nb`); // «#1-2 main script»\n");
  CHECK(outline("console.log(1); /* a\nb */\n") == "console.log(1); /* a\nb */ // «#1 main script»\n");
  CHECK(annotated("console.log('// «#1 x: y»');").starts_with("console.log('// «#1 x: y»'); // «#1 main script"));
  std::string source = "console.log('»\\u2028*/</script>');\nconsole.log(2);\n";
  CHECK(tickorder({"run", "-"}, annotated(source)).out == tickorder({"run", "-"}, source).out);
  CHECK_FALSE(has(annotated(source), "\u2028"));
}

TEST_CASE("the user's comments survive, and stale ones go") {
  CHECK(outline("console.log(1); // mine") == "console.log(1); // mine // «#1 main script»");
  CHECK(outline("console.log(1); // «#9 old: old» mine") == "console.log(1); // mine // «#1 main script»");
  CHECK(annotated("let a; // «#1 main script: once printed»\n") == "let a;\n");
}

TEST_CASE("annotations are not claims") {
  CHECK(tickorder({"check", "-"}, annotated(kQuestion)).status == 2);
  CHECK(tickorder({"check", "-"}, annotated("console.log(1 + 1); // 2\n")).status == 0);
}

TEST_CASE("in Markdown only the ends of lines of code change") {
  CHECK(outline("\xEF\xBB\xBF# é\r\n\r\n> 1. x\r\n>    ```js\r\n>    console.log(1)  \r\n>    "
                "```\r\n\r\n```js\r\nf(...\r\n```") ==
        "\xEF\xBB\xBF# é\r\n\r\n> 1. x\r\n>    ```js\r\n>    console.log(1)   // «#1 main script»\r\n>    "
        "```\r\n\r\n```js\r\nf(...\r\n```");
}

TEST_CASE("a snippet that cannot be answered is left as it is") {
  for (const char* source : {"console.log(1);\nnew Intl.Collator();\n",
                             "function f() {\n  console.log(1);\n}\nf();\nconsole.log(`${f}`);\n"}) {
    Ran ran = tickorder({"annotate", "-"}, source);
    CHECK(ran.status == 3);
    CHECK(ran.out == source);
  }
}

TEST_CASE("--write keeps the mode and follows a link, and --check tells stale comments") {
  Folder folder;
  std::string file = folder.add("a.js", kQuestion);
  std::string link = folder.path() + "/link.js";
  fs::create_symlink(file, link);
  fs::permissions(file, fs::perms::owner_all);
  Ran stale = tickorder({"annotate", file, "--check"});
  CHECK(stale.status == 1);
  CHECK(stale.out.starts_with(file + ":1: "));

  CHECK(tickorder({"annotate", link, "--write"}).status == 0);
  CHECK(contents_of(file) == annotated(kQuestion));
  CHECK(fs::is_symlink(link));
  CHECK(fs::status(file).permissions() == fs::perms::owner_all);
  CHECK(tickorder({"annotate", file, "--check"}).status == 0);
  CHECK(tickorder({"annotate", "-", "--write"}, kQuestion).status == 2);
}

TEST_CASE("a --write that runs out of room leaves the original whole") {
  Folder folder;
  std::string file = folder.add("a.js", kQuestion);
  rlimit original{};
  getrlimit(RLIMIT_FSIZE, &original);
  rlimit small{64, original.rlim_max};
  auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  Ran ran = tickorder({"annotate", file, "--write"});
  setrlimit(RLIMIT_FSIZE, &original);
  std::signal(SIGXFSZ, handler);

  CHECK(ran.status == 2);
  CHECK(has(ran.err, "cannot write " + file));
  CHECK(contents_of(file) == kQuestion);
  CHECK(std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator()) == 1);
}

}  // namespace
}  // namespace tickorder::cli::testing
