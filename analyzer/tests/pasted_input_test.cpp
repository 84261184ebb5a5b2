#include <doctest/doctest.h>

#include "analyzer/tests/syntax_support.h"

namespace tickorder::analyzer {

TEST_CASE("damage from copying is named") {
  check_examples({
      {"console.log(‘a’)", "error 1:13 ‘ is a curly quote, not ' | Retype it as ', here and wherever else it stands."},
      {"console.log(“a”);",
       "error 1:13 “ is a curly quote, not \" | Retype it as \", here and wherever else it stands."},
      {"console.log('a’)", "error 1:15 ’ is a curly quote, not ' | Retype it as ', here and wherever else it stands."},
      {"f（1）", "error 1:2 （ is a full-width character, not ( | Retype it as (, here and wherever else it stands."},
      {"a = b – 1", "error 1:7 – is a typographic dash, not - | Retype it as -, here and wherever else it stands."},
      {"a\u200B.b()", "error 1:2 There is an invisible character here, U+200B | Delete it, or retype the line."},
      {"1 console.log(1)\n2 console.log(2)",
       "error 1:1 The lines start with line numbers | Remove the numbers, which were copied with the code."},
      {"  9. f();\n 10. g();",
       "error 1:3 The lines start with line numbers | Remove the numbers, which were copied with the code."},
      {"setTimeout(() =&gt; f())",
       "error 1:16 '&gt;' is an HTML entity, not code | Write > in its place, and likewise for the other entities."},
      {"for (let i = 0; i &lt; 3; i++) f()",
       "error 1:19 '&lt;' is an HTML entity, not code | Write < in its place, and likewise for the other entities."},
      {"log(&quot;a&quot;)",
       "error 1:5 '&quot;' is an HTML entity, not code | Write \" in its place, and likewise for the other entities."},
      {"javascriptCopy code\nf()",
       "error 1:11 'Copy code' is the caption of a button, not code | Remove it: it was copied from the web page with "
       "the code."},
      {"f()复制代码",
       "error 1:4 '复制代码' is the caption of a button, not code | Remove it: it was copied from the web page with "
       "the code."},
      {"What does this code print?\nf()",
       "error 1:1 This line is prose, not code | Remove it, or put // before it. In a Markdown file, fence the code."},
      {"f()\nHere's the output",
       "error 2:1 This line is prose, not code | Remove it, or put // before it. In a Markdown file, fence the code."},
      {"f()\n下面的代码输出什么？",
       "error 2:1 This line is prose, not code | Remove it, or put // before it. In a Markdown file, fence the code."},
      {"function f() {\n  ...\n}", "error 2:3 '...' stands for code that was left out | Fill it in, or remove it."},
      {"f(...)", "error 1:3 '...' stands for code that was left out | Fill it in, or remove it."},
      {"const a = <b>{c}</b>",
       "error 1:11 This is JSX, which no runtime reads | Compile it to JavaScript first, or remove the markup."},
      {"function f() { return (<p>it's here</p>) }",
       "error 1:24 This is JSX, which no runtime reads | Compile it to JavaScript first, or remove the markup."},
      {"<script>f()</script>",
       "error 1:1 This is HTML, not JavaScript | Save it as a .html file, or keep only the script."},
      {"> f()", "error 1:1 This line starts with a prompt | Remove the prompts and what was printed after them."},
  });
}

TEST_CASE("the same text in a string or a comment is not blamed") {
  check_examples({
      {"f('&gt; Copy code <a><b></b></a>' 1)", "error 1:35 missing ) after argument list"},
      {"let a // What does this code print?\nlet a", "error 2:5 Identifier 'a' has already been declared"},
  });
}

}  // namespace tickorder::analyzer
