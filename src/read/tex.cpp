#include "read/tex.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"

namespace mansuba::read {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 17> symbols{{
    {"ra rightarrow to longrightarrow", "→"},
    {"lra rla leftrightarrow", "↔"},
    {"x times", "x"},
    {"ddag ddagger neq ne sharp", "#"},
    {"set ast", "*"},
    {"any sim", "~"},
    {"OO", "0-0"},
    {"OOO", "0-0-0"},
    {"further", "further "},
    {"dots ldots", "..."},
    {"textonehalf", "½"},
    {"ss", "ß"},
    {"o", "ø"},
    {"l", "ł"},
    {"newline par \\", "\n"},
    {", ; quad qquad hfill", " "},
    {"textbf textit textsl textsf textrm emph mbox bf it sl sf rm em bfseries itshape small Dr "
     "Prof ProfDr - /",
     ""},
}};

/// German and French have letters of their own for these; other accents are combining marks.
std::string accented(char accent, std::string_view letter) {
  constexpr std::string_view joined =
      "\"aä \"oö \"uü \"AÄ \"OÖ \"UÜ 'eé 'EÉ `eè ^eê 'aá 'ií 'oó ccç";
  constexpr std::array marks{"\u0308", "\u0301", "\u0300", "\u0302", "\u0303", "\u030C", "\u0327"};
  const std::size_t at = joined.find(concat(accent, letter));
  if (at != npos && letter.size() == 1) return std::string(character_at(joined, at + 2));
  return concat(letter, marks[std::string_view("\"'`^~vc").find(accent)]);
}

std::string take_command(std::string_view& text) {
  const std::string_view name = take_tex_name(text);
  for (const auto& [names, meaning] : symbols) {
    if (is_one_of(name, names)) return std::string(meaning);
  }
  if (name.size() == 1 && contains("\"'`^~vc", name[0]) && !text.empty()) {
    const bool has_braces = text[0] == '{';
    return accented(name[0], has_braces ? take_tex_argument(text, "{}")
                                        : std::exchange(text, text.substr(1)).substr(0, 1));
  }
  if (name == "frac" && (take_prefix(text, "{1}{2}") || take_prefix(text, "12"))) return "½";
  if (name == "symbol")
    return concat(static_cast<char>(std::clamp<std::int64_t>(
        parse_integer(take_tex_argument(text, "{}")).value_or('?'), ' ', '~')));
  if (name == "hspace" || name == "vspace") {
    take_prefix(text, "*");
    take_tex_argument(text, "{}");
    return "";
  }
  // The package draws a man for \wK or \K.
  const bool is_man = !name.empty() && name.size() <= 2 && contains("KDTLSB", name.back()) &&
                      (name.size() == 1 || contains("ws", name[0]));
  return concat(is_man || (name.size() == 1 && !is_letter(name[0])) ? "" : "\\", name);
}

}  // namespace

std::string_view take_tex_name(std::string_view& text) {
  const std::size_t letters = std::find_if_not(text.begin(), text.end(), is_letter) - text.begin();
  const std::string_view name = text.substr(0, std::max<std::size_t>(letters, 1));
  text.remove_prefix(name.size());
  while (letters > 0 && text.starts_with(' ')) text.remove_prefix(1);
  return name;
}

std::string_view take_tex_argument(std::string_view& text, std::string_view brackets) {
  const std::string_view rest = text.substr(std::min(text.find_first_not_of(" \t\n"), text.size()));
  if (!rest.starts_with(brackets[0])) return "";
  int depth = 0;
  for (std::size_t at = 0; at < rest.size(); at += rest[at] == '\\' ? 2 : 1) {
    depth += int{rest[at] == brackets[0]} - int{rest[at] == brackets[1]};
    if (depth > 0) continue;
    text = rest.substr(at + 1);
    return rest.substr(1, at - 1);
  }
  throw InputError(concat("the bracket that starts ", quote(rest), " is never closed"));
}

std::string plain_tex(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char c = std::exchange(text, text.substr(1)).front();
    if (c == '\\') {
      plain += take_command(text);
    } else if (c == '-' && text.starts_with('-') && !text.starts_with("->") &&
               (plain.empty() || plain.back() == ' ')) {
      continue;  // two make a dash
    } else if (!contains("{}$", c)) {
      plain += c == '~' || c == '\n' ? ' ' : c;
    }
  }
  return std::string(trim(plain));
}

}  // namespace mansuba::read
