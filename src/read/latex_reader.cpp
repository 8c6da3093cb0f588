// The source of LaTeX's `diagram` package, our own sheets included.
#include "read/draft.hpp"
#include "read/format.hpp"
#include "read/tex.hpp"

namespace mansuba::read {
namespace {

constexpr std::string_view opening = "\\begin{diagram}";
constexpr std::string_view closing = "\\end{diagram}";
/// Our sheets say in comments what a diagram cannot show: the side to move, the rights, and
/// Popeye's options.
constexpr std::string_view rights_comment = "% rights:";
constexpr std::string_view options_comment = "% Popeye options:";
/// With fairy men it starts with all the men, as a figure cannot show that one is royal.
constexpr std::string_view men_mark = " men ";

constexpr std::string_view problem_commands = "stipulation stip condition cond twins remark rem";
constexpr std::string_view source_commands =
    "source sourcenr issue pages day month months year tournament tourn award";
constexpr std::string_view note_commands =
    "city comment judgement themes genre label specialdiagnum version after correction fidealbum";
constexpr std::string_view layout_commands =
    "showcomputer nocomputer showlabel solafterdiagram normalnames reversednames switchcolors "
    "allwhite setboolean diagnum nodiagnumbering noframe noinnerframe small footnotesize";

struct LatexDiagram {
  std::string text;
  /// The letters for the colours, and for king, queen, rook, bishop, knight and pawn.
  std::string colors = "wsn";
  std::string roles = "KDTLSB";

  [[nodiscard]] std::size_t size() const { return text.size(); }
};

/// The package parts lists at a semicolon or comma that is not in braces.
std::vector<std::string> items_of(std::string_view text, char separator) {
  std::vector<std::string> items;
  for (std::string_view rest = text; !text.empty(); text = rest) {
    // In "2.1;1.1" it parts nothing.
    while (!rest.empty() &&
           (rest[0] != separator || (rest.size() > 2 && is_digit(rest[1]) && rest[2] == '.')))
      rest[0] == '{' ? void(take_tex_argument(rest, "{}"))
                     : rest.remove_prefix(rest[0] == '\\' && rest.size() > 1 ? 2 : 1);
    items.emplace_back(trim(text.substr(0, text.size() - rest.size())));
    rest.remove_prefix(rest.empty() ? 0 : 1);
  }
  return items;
}

/// A move is written with the man's letter alone.
std::string without_colors(std::string_view moves) {
  std::string text(moves);
  for (const char color : {'w', 's'}) {
    for (const char man : std::string_view("KDTLSB"))
      text = replaced(std::move(text), concat('\\', color, man), concat('\\', man));
  }
  return text;
}

class DiagramReader {
 public:
  DiagramReader(const LatexDiagram& diagram, const ReadOptions& options, Origin& origin)
      : diagram_(diagram),
        draft_(options, origin),
        is_ours_(contains(diagram.text, rights_comment) ||
                 contains(diagram.text, "\\newline\\hspace*{0ex}")) {}

  Record read() {
    draft_.puzzle().is_listed = true;
    draft_.letters = &languages[1];
    std::string_view text = diagram_.text;
    if (const std::string_view size = take_tex_argument(text, "[]"); !size.empty() && size != "8x8")
      throw InputError(ErrorCode::unsupported,
                       concat("the board ", quote(size), " is not supported"));
    while (!(text = trim(text)).empty()) {
      const auto end = diagram_.text.begin() + (text.data() - diagram_.text.data());
      const std::size_t line = draft_.origin().line + std::count(diagram_.text.begin(), end, '\n');
      try {
        take_command(text);
      } catch (const InputError& error) {
        throw error.at(line);
      }
    }
    if (!has_men_) throw InputError("the diagram has no \\pieces and no \\fen");
    if (!source_.empty()) draft_.record().sources = {join(source_, ", ")};
    if (rights_.starts_with(men_mark)) {
      draft_.place(notation::split_whole_fen(rights_.substr(men_mark.size())));
    } else {
      name_turned_figures();
      if (!rights_.empty())
        draft_.place(notation::split_whole_fen(
            spell_placement(tour::placement_of(draft_.problem().diagram)) + rights_));
    }
    read_options(options_, draft_);
    for (const std::string& remark : remarks_) read_remark(remark);
    return draft_.finish();
  }

 private:
  void take_command(std::string_view& text) {
    if (take_prefix(text, rights_comment)) return void(rights_ = take_until(text, '\n'));
    if (take_prefix(text, options_comment)) return void(options_ = take_until(text, '\n'));
    if (!take_prefix(text, "\\"))
      throw InputError(concat("expected a command such as \\pieces, but found ", quote(text)));
    const std::string_view name = take_tex_name(text);
    if (name == "Co" && !text.empty()) {
      // Our own mark is a result, and no part of the problem.
      if (!is_ours_) draft_.puzzle().marks += concat(" C", text[0]);
      return text.remove_prefix(1);
    }
    const std::string_view count = take_tex_argument(text, "[]");
    const std::string_view value = take_tex_argument(text, "{}");
    if (name == "setboolean") take_tex_argument(text, "{}");
    // The count of men may end in that of the neutral ones.
    if (!count.empty())
      remarks_.emplace_back(
          count.ends_with("+0") && count.size() > 4 ? count.substr(0, count.size() - 2) : count);
    if (!is_one_of(name, layout_commands)) read_field(name, value);
  }

  void read_field(std::string_view name, std::string_view value) {
    const std::string text = plain_tex(value);
    if (name == "pieces" || name == "fen") {
      has_men_ = true;
      name == "fen" ? draft_.place(notation::split_whole_fen(text)) : read_men(text);
    } else if (name == "stipulation" || name == "stip") {
      if (!text.empty()) draft_.state(text);
    } else if (is_one_of(name, problem_commands) || name == "author") {
      for (const std::string& item : items_of(value, ';')) read_item(name, item);
    } else if (is_one_of(name, source_commands)) {
      source_.insert(name == "source" ? source_.begin() : source_.end(), text);
    } else if (name == "dedication" || name == "dedic") {
      is_ours_ ? void(draft_.origin().id = text) : draft_.keep({"dedication", text});
    } else if (name == "solution" || name == "sol") {
      if (!is_ours_)
        draft_.add(notation::Meaning::solution, {"solution", plain_tex(without_colors(value))});
    } else if (name == "piecedefs") {
      for (const std::string& item : items_of(value, ';')) read_definition(item);
    } else if (is_one_of(name, note_commands)) {
      draft_.keep({concat(name == "themes" ? "latex_" : "", name), text});
    } else {
      throw InputError(ErrorCode::unsupported,
                       concat("the command ", quote(concat('\\', name)), " is not supported"));
    }
  }

  void read_item(std::string_view name, const std::string& item) {
    std::string text = plain_tex(item);
    if (text.ends_with(',')) text.pop_back();
    if (text.empty() || (is_ours_ && text.starts_with("royal "))) return;
    if (name == "author") return draft_.record().authors.push_back(text);
    if (name.starts_with("rem")) return remarks_.push_back(text);
    draft_.add(name == "twins" ? notation::Meaning::twins : notation::Meaning::conditions,
               {std::string(name), text});
  }

  /// In our format 1 each part has a diagram of its own, and a remark that says which it is. Format
  /// 2 writes "Duplex", for both halves, with a capital.
  void read_remark(const std::string& remark) {
    if (!is_ours_ || (remark.find(')') > 3 && !remark.starts_with("duplex")))
      return draft_.state(remark);
    draft_.keep({"part", remark});
    draft_.puzzle().is_half_duplex |= contains(remark, "duplex");
    draft_.turn_starts = !rights_.empty();
  }

  void read_men(std::string_view list) {
    for (const std::string_view man : split_words(list, ",")) {
      const std::size_t color = diagram_.colors.find(man[0]);
      const std::size_t role = man.size() > 2 ? diagram_.roles.find(man[1]) : npos;
      const std::size_t size = role < 6 && contains("LRU", man[2]) ? 3 : 2;
      const std::vector<Square> squares = problem::squares_in(man.substr(role == npos ? 0 : size));
      if (color > 2 || role > 5 || squares.empty())
        throw InputError(ErrorCode::unsupported,
                         concat("the fairy piece ", quote(man), " is not supported"));
      for (const Square square : squares) {
        if (draft_.problem().diagram.men[square].role != Role::none)
          throw InputError(concat("two men stand on ", square_name(square)));
        draft_.put(square,
                   {static_cast<Role>(6 - role), static_cast<Color>(color % 2), color == 2});
        if (size == 3) turned_.emplace(square, man);
      }
    }
  }

  /// "{ws}{DU}{Grasshopper}"
  void read_definition(std::string_view item) {
    take_tex_argument(item, "{}");
    const std::string figure(take_tex_argument(item, "{}"));
    const std::string name = plain_tex(take_tex_argument(item, "{}"));
    const auto is_named = [&name](const fairy::Man& man) {
      return is_same_ignoring_case(man.name, name);
    };
    const auto man = std::find_if(fairy::men.begin(), fairy::men.end(), is_named);
    if (man != fairy::men.end()) figures_[figure] = fairy::role_at(man - fairy::men.begin());
  }

  void name_turned_figures() {
    for (const auto& [square, man] : turned_) {
      const auto defined = figures_.find(man.substr(1, 2));
      if (defined == figures_.end())
        throw InputError(ErrorCode::unsupported,
                         concat("the fairy piece ", quote(man), " is not supported"))
            .advising("give its English name in \\piecedefs");
      draft_.problem().diagram.men[square].role = defined->second;
    }
  }

  const LatexDiagram& diagram_;
  Draft draft_;
  bool is_ours_;
  bool has_men_ = false;
  std::string rights_;
  std::string options_;
  /// The turned figures as they are written, and the men that they stand for.
  std::map<Square, std::string> turned_;
  std::map<std::string, Role> figures_;
  std::vector<std::string> source_;
  std::vector<std::string> remarks_;
};

std::string_view without_comment(std::string_view line) {
  std::size_t at = 0;
  while (at < line.size() && line[at] != '%') at += line[at] == '\\' ? 2 : 1;
  const bool is_ours =
      trim(line).starts_with(rights_comment) || trim(line).starts_with(options_comment);
  return is_ours ? line : line.substr(0, at);
}

/// Between the diagrams only what would change them matters.
void read_between(std::string_view text, LatexDiagram& next, std::size_t line) {
  while (take_until(text, '\\'), !text.empty()) {
    const std::string_view name = take_tex_name(text);
    if (name == "DefinePieces") {
      next.colors = take_tex_argument(text, "{}");
      next.roles = take_tex_argument(text, "{}");
    }
    const bool is_other_board = name == "begin" && (text.starts_with("{stereodiagram}") ||
                                                    text.starts_with("{spacediagram}"));
    if (is_other_board || (is_one_of(name, problem_commands) && text.starts_with('{')))
      throw InputError(
          ErrorCode::unsupported,
          concat(quote(concat('\\', name, text)), " is not supported outside a diagram"), line);
  }
}

}  // namespace

Evidence shows_latex(const Preview& preview, Subject /*subject*/) {
  return first_line_where(preview, [](std::string_view line) {
    return contains(without_comment(line), opening) ||
           (line.starts_with("\\usepackage") && contains(line, "{diagram}"));
  });
}

void cut_latex(const Input& input) {
  const auto read = [](const LatexDiagram& diagram, const ReadOptions& options, Origin& origin) {
    return DiagramReader(diagram, options, origin).read();
  };
  LatexDiagram diagram;
  std::size_t first_line = 0;
  while (const auto line = input.lines.next()) {
    for (std::string_view rest = without_comment(*line);;) {
      const std::string_view mark = first_line == 0 ? opening : closing;
      const std::size_t end = rest.find(mark);
      if (first_line == 0) read_between(rest.substr(0, end), diagram, input.lines.line());
      if (first_line != 0)
        require_short(diagram.text += concat(rest.substr(0, end), '\n'), first_line);
      if (end == npos) break;
      rest.remove_prefix(end + mark.size());
      if (first_line != 0) input.give({.line = first_line}, parsing(diagram, read));
      first_line = first_line == 0 ? input.lines.line() : 0;
      diagram.text.clear();
    }
  }
  if (first_line != 0) throw InputError("the diagram is never ended", first_line);
}

}  // namespace mansuba::read
