
#include "contest/kit/kit.hpp"

namespace mansuba::contest {
namespace {

struct Brackets {
  std::string_view open;
  std::string_view close;

  [[nodiscard]] std::string around(std::string_view text) const {
    return concat(open, text, close, '\n');
  }
};

struct Markup {
  Brackets title;
  Brackets heading;
  Brackets paragraph;
  Brackets block;
  Brackets code;
  std::string (*escape)(char letter, bool is_in_block);
};

std::string spell_text(std::string_view markdown, const Markup& markup, bool is_block) {
  std::string text;
  bool in_code = false;
  for (const char letter : markdown) {
    if (letter == '`') in_code = !in_code;
    text += letter == '`' ? std::string(in_code ? markup.code.open : markup.code.close)
                          : markup.escape(letter, is_block);
  }
  return text;
}

std::string convert(const std::vector<std::string>& markdown, const Markup& markup) {
  std::string text;
  std::string pending;
  bool in_block = false;
  const auto flush = [&] {
    if (!pending.empty())
      text += (in_block ? markup.block : markup.paragraph)
                  .around(spell_text(pending, markup, in_block));
    pending.clear();
  };
  for (const std::string& line : markdown) {
    if (line == "## Original judge") break;
    if (line.starts_with("```")) {
      flush();
      in_block = !in_block;
    } else if (!in_block && line.starts_with('#')) {
      text += (line.starts_with("##") ? markup.heading : markup.title)
                  .around(line.substr(line.find(' ') + 1));
    } else if (!in_block && line.empty()) {
      flush();
    } else {
      pending += line + '\n';
    }
  }
  flush();
  return text;
}

}  // namespace

std::string statement_as_latex(const std::vector<std::string>& markdown) {
  const auto escape = [](char letter, bool is_in_block) {
    return concat(!is_in_block && contains("#_%&$", letter) ? "\\" : "", letter);
  };
  return convert(markdown, {{"\\problemname{", "}\n"},
                            {"\\section*{", "}\n"},
                            {"", ""},
                            {"\\begin{verbatim}\n", "\\end{verbatim}\n"},
                            {"\\texttt{", "}"},
                            escape});
}

std::string statement_as_html(const std::vector<std::string>& markdown) {
  const auto escape = [](char letter, bool /*is_in_block*/) {
    return contains("<>&", letter) ? concat("&#", int{letter}, ';') : concat(letter);
  };
  return concat("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>",
                markdown.front().substr(2),
                "</title>\n<style>body { max-width: 45em; margin: 2em auto; font-family: "
                "sans-serif }</style>\n",
                convert(markdown, {{"<h1>", "</h1>"},
                                   {"<h2>", "</h2>"},
                                   {"<p>", "</p>"},
                                   {"<pre>", "</pre>"},
                                   {"<code>", "</code>"},
                                   escape}),
                "</html>\n");
}

}  // namespace mansuba::contest
