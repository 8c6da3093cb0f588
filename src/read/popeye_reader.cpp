// Popeye's input language, in English, German and French. Any word may be cut short.
#include "model/conditions.hpp"
#include "read/draft.hpp"
#include "read/format.hpp"

namespace mansuba::read {
namespace {

using problem::Dialect;

constexpr Dialect::Word begin_word{"BeginProblem", "AnfangProblem", "DebutProbleme"};
constexpr Dialect::Word next_word{"NextProblem", "WeiteresProblem", "asuivre"};
constexpr Dialect::Word end_word{"EndProblem", "EndeProblem", "FinProbleme"};

constexpr std::array<Dialect::Word, 17> command_words{{
    {"remark", "Bemerkung", "remarque"},
    {"author", "Autor", "auteur"},
    {"origin", "Quelle", "source"},
    {"title", "Titel", "titre"},
    {"award", "Auszeichnung", "prix"},
    {"protocol", "Protokoll", "protocol"},
    {"LaTeX", "LaTeX", "LaTeX"},
    {"pieces", "Steine", "pieces"},
    {"Forsyth", "Forsyth", "Forsyth"},
    {"InitialGameArray", "PartieAnfangsStellung", "PositionInitialePartie"},
    {"stipulation", "Forderung", "enonce"},
    {"option", "Option", "option"},
    {"twin", "Zwilling", "jumeau"},
    {"zeroposition", "NullStellung", "zeroposition"},
    {"condition", "Bedingung", "condition"},
    {"sstipulation", "sForderung", "senonce"},
    {"LaTeXPieces", "LaTeXSteine", "PiecesLaTeX"},
}};

/// The command's English name, or nothing.
std::string_view command_named(std::string_view word, const Dialect& dialect) {
  // In French, "pie" starts PiecesLaTeX too.
  const auto found = dialect.find(
      word, std::span(command_words)
                .first(word.size() > 6 ? command_words.size() : command_words.size() - 1));
  return found ? command_words[*found][0] : "";
}

bool takes_rest_of_line(std::string_view command) {
  return is_one_of(command, "remark author origin title award protocol LaTeX");
}

std::optional<Dialect> dialect_begun_by(std::string_view word) {
  for (const Dialect& dialect : problem::dialects) {
    if (word.size() >= 3 && dialect.abbreviates(word, begin_word)) return dialect;
  }
  return std::nullopt;
}

/// The man whose colour or name starts at `at`, which is left on his last character.
Piece read_forsyth_man(std::string_view text, std::size_t& at, const Dialect& dialect,
                       Draft& draft) {
  const char sign = contains("+-=", text[at]) && at + 1 < text.size() ? text[at++] : ' ';
  const Role role =
      problem::role_named(text[at] == '.' ? text.substr(at + 1, 2) : character_at(text, at),
                          dialect, &draft.problem().unknown_men);
  const std::size_t first = text[at] == '.' ? at + 1 : at;
  if (text[at] == '.') at += 2;
  const bool is_white = sign == ' ' ? first < text.size() && !is_lower(text[first]) : sign != '-';
  return {role, is_white ? Color::white : Color::black, sign == '='};
}

/// Ranks need no slashes, and empty squares at the end may be left out.
void read_forsyth(std::string_view text, const Dialect& dialect, Draft& draft) {
  std::size_t place = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_digit(text[at])) {
      const std::size_t digits = at + 1 < text.size() && is_digit(text[at + 1]) ? 2 : 1;
      place += static_cast<std::size_t>(*parse_integer(text.substr(at, digits)));
      at += digits - 1;
    } else if (text[at] != '/') {
      const Piece man = read_forsyth_man(text, at, dialect, draft);
      if (place < 64) draft.put(static_cast<Square>(place ^ 56), man);
      ++place;
    }
    if (place > 64)
      throw InputError(concat("the position ", quote(text), " has more than 64 squares"));
  }
}

std::string_view take_line(std::string_view& text) {
  const std::size_t end = std::min(text.find('\n'), text.size());
  return trim(std::exchange(text, text.substr(end)).substr(0, end));
}

/// Lines such as "g DU Grasshopper" only tell LaTeX how to draw a man.
void skip_latex_pieces(std::string_view& text) {
  for (std::string_view rest = text;; text = rest) {
    const std::string_view man = take_word(rest);
    const std::string_view symbol = take_word(rest);
    if (man.size() > 2 || symbol.empty() || symbol.size() > 2 || !is_upper(symbol.front())) return;
    take_line(rest);
  }
}

void read_note(std::string_view command, std::string_view line, Draft& draft) {
  Record& record = draft.record();
  std::string& title = draft.origin().id;
  if (line.empty()) return;
  if (command == "remark") draft.keep({"remark", std::string(line)});
  if (command == "author") record.authors.emplace_back(line);
  if (command == "origin" || command == "award") record.sources.emplace_back(line);
  if (command == "title") title += concat(title.empty() ? "" : " ", line);
  if (command == "protocol" || command == "LaTeX")
    draft.warn(concat("the command ", command, " is ignored: no file is written for it"));
}

/// They end at the next command. What follows a known one on its line may be a type that we lack.
void read_conditions(std::string_view& text, const Dialect& dialect, Draft& draft) {
  const std::vector<std::string> names = take_conditions(text, fairy::Names::abbreviated);
  for (const std::string& name : names) draft.add_condition(name);
  std::string_view rest = text = trim(text);
  if (names.empty() || command_named(take_word(rest), dialect).empty())
    draft.add_condition(take_line(text));
}

void read_command(std::string_view word, std::string_view& text, Draft& draft,
                  std::optional<problem::Stipulation>& stipulation) {
  const Dialect dialect{draft.puzzle().options.language};
  problem::UnknownMen* const unknown_men = &draft.problem().unknown_men;
  const std::string_view command = command_named(word, dialect);
  if (takes_rest_of_line(command)) {
    read_note(command, take_line(text), draft);
    if (command == "LaTeX") skip_latex_pieces(text);
  } else if (command == "LaTeXPieces") {
    skip_latex_pieces(text);
  } else if (command == "pieces") {
    for (const auto& [square, piece] : problem::take_men(text, dialect, unknown_men))
      draft.put(square, piece);
  } else if (command == "Forsyth") {
    read_forsyth(take_word(text), dialect, draft);
  } else if (command == "InitialGameArray") {
    read_forsyth("rsbqkbsrpppppppp32PPPPPPPPRSBQKBSR", problem::dialects[0], draft);
  } else if (command == "stipulation") {
    stipulation = problem::take_stipulation(text);
  } else if (command == "condition") {
    read_conditions(text, dialect, draft);
  } else if (command == "option") {
    take_options(text, dialect, draft);
  } else if (command == "twin" || command == "zeroposition") {
    draft.problem().zero_position |= command == "zeroposition";
    draft.problem().twins.push_back(problem::take_twin(text, dialect, unknown_men));
  } else if (command.empty()) {
    throw InputError(concat("unknown or fairy word ", quote(word), ", which is not supported"));
  } else {
    throw InputError(
        concat("the ", command, ' ', quote(take_line(text = trim(text))), " is not supported"));
  }
}

Record to_record(std::string_view whole, const Dialect& dialect, const ReadOptions& options,
                 Origin& origin) {
  Draft draft(options, origin);
  draft.puzzle().options.language = dialect.index;
  draft.puzzle().is_listed = true;
  std::optional<problem::Stipulation> stipulation;
  std::size_t line = origin.line;
  for (std::string_view text = whole; !trim(text).empty();) {
    const std::string_view word = take_word(text);
    const std::string_view passed = whole.substr(0, word.data() - whole.data());
    line += std::count(passed.begin(), passed.end(), '\n');
    whole.remove_prefix(passed.size());
    try {
      read_command(word, text, draft, stipulation);
    } catch (const InputError& error) {
      throw error.at(line);
    }
    for (auto* names : {&draft.problem().unknown_men, &draft.problem().conditions}) {
      for (auto name = names->rbegin(); name != names->rend() && name->line == 0; ++name)
        name->line = line;
    }
  }
  if (stipulation) draft.stipulate(*stipulation, Draft::Wording::stip);
  return draft.finish();
}

/// Cuts the input at NextProblem and EndProblem, so that a problem that is refused spoils no other.
class PopeyeProblems {
 public:
  explicit PopeyeProblems(const Input& input) : input_(input) {}

  void read_line(std::string_view line) {
    // Commas and semicolons part words as blanks do, but not in a remark, in "h#2,5" or in "(1,4)".
    std::string parted(line);
    for (std::size_t at = 0; at < line.size(); ++at) {
      const bool is_in_leap = at > 1 && line[at - 2] == '(';
      if (line[at] == ';' || (line[at] == ',' && !line.substr(at).starts_with(",5") && !is_in_leap))
        parted[at] = ' ';
    }
    for (std::string_view rest = parted; dialect_ || begins(rest);) {
      if (start_.line == 0 && !trim(rest).empty()) start_.line = input_.lines.line();
      const std::string_view last = last_word_in(rest);
      const bool is_over = !last.empty() && command_named(last, *dialect_).empty();
      const std::size_t end = last.data() - parted.data();
      if (start_.line != 0)
        text_ += concat(rest.substr(0, last.data() - rest.data()), is_over ? "" : line.substr(end),
                        '\n');
      require_short(text_, start_.line);
      if (!is_over) return;
      rest = std::string_view(parted).substr(end + last.size());
      give();
      if (dialect_->abbreviates(last, end_word)) dialect_.reset();
      has_ended = !dialect_;
    }
  }

  bool has_ended = false;

  void give() {
    const auto parse = [dialect = dialect_](auto& text, auto& options, Origin& origin) {
      return dialect ? std::optional(to_record(text, *dialect, options, origin)) : std::nullopt;
    };
    if (start_.line != 0)
      input_.give(std::exchange(start_, {}), parsing(std::exchange(text_, ""), parse));
    is_in_twins_ = false;
  }

 private:
  bool begins(std::string_view& rest) {
    const std::string_view word = take_word(rest);
    dialect_ = dialect_begun_by(word);
    if (dialect_) {
      start_.line = 0;
      has_ended = false;
    } else if (!word.empty() && start_.line == 0 && !is_comment(word)) {
      start_.line = input_.lines.line();
      start_.warnings.push_back(
          concat("skipped text outside BeginProblem and EndProblem, which starts ", quote(word)));
    }
    return dialect_.has_value();
  }

  /// The word that ends the problem or starts a remark, or an empty one at the end of the line.
  std::string_view last_word_in(std::string_view rest) {
    while (!trim(rest).empty()) {
      const std::string_view word = take_word(rest);
      const std::string_view command = word.size() > 1 ? command_named(word, *dialect_) : "";
      is_in_twins_ |= command == "twin" || command == "zeroposition";
      // In a twin, "rem" is short for Remove and not for Remark.
      if (takes_rest_of_line(command) && !(is_in_twins_ && word.size() < 4)) return word;
      if ((word.size() >= 3 && dialect_->abbreviates(word, end_word)) ||
          (word.size() >= (dialect_->index == 1 ? 4 : 3) && dialect_->abbreviates(word, next_word)))
        return word;
    }
    return rest.substr(rest.size());
  }

  const Input& input_;
  /// Nothing outside BeginProblem and EndProblem.
  std::optional<Dialect> dialect_;
  Origin start_;
  std::string text_;
  bool is_in_twins_ = false;
};

}  // namespace

Evidence shows_popeye(const Preview& preview, Subject /*subject*/) {
  for (std::size_t i = 0; i < preview.size(); ++i) {
    std::string_view rest = preview[i];
    const std::string_view word = take_word(rest);
    const auto dialect = dialect_begun_by(word);
    // A caption too may start with "Begin" or "Debut".
    if (dialect &&
        (rest.empty() || word.size() > 6 || !command_named(take_word(rest), *dialect).empty()))
      return i;
  }
  return std::nullopt;
}

void cut_popeye(const Input& input) {
  if (!shows_popeye(input.preview, Subject::chess))
    throw unrecognised(input.preview, "BeginProblem");
  PopeyeProblems problems(input);
  while (const auto line = input.lines.next()) {
    problems.read_line(*line);
    if (problems.has_ended && input.options.ends_at_end_problem &&
        input.lines.preview(1, 0).empty())
      break;
  }
  problems.give();
}

}  // namespace mansuba::read
