
#include "mansuba/tour.hpp"
#include "notation/pgn.hpp"
#include "notation/tour.hpp"
#include "read/draft.hpp"
#include "read/format.hpp"

namespace mansuba::read {
namespace {

using notation::Among;
using notation::Meaning;
using notation::Operation;

Note note_of(const Operation& operation) {
  return {operation.opcode, join(operation.operands, " "), Note::Form::epd,
          spell_operands(operation)};
}

/// An operation with no meaning is a private opcode, or a remark that may state the stipulation.
void read_remark(const Operation& operation, Draft& draft) {
  const std::string opcode = lowercase(operation.opcode);
  if (notation::is_comment_opcode(opcode)) return draft.keep(note_of(operation));
  const std::string text = concat(operation.opcode, ' ', join(operation.operands, " "));
  if (opcode.starts_with('#') || (problem::starts_phrase(opcode) && !operation.is_quoted)) {
    const problem::Phrase phrase = read_phrase(text, problem::Setting::title);
    const bool has_signs = opcode.find_first_of("#=") != npos;
    if (has_signs || phrase.stipulation || phrase.men || !phrase.twins.empty() ||
        phrase.is_half_duplex)
      return draft.state(text);
  }
  if (const auto meant = notation::intended_opcode(opcode))
    draft.warn(
        concat("the opcode ", quote(opcode), " is kept but not checked; is ", *meant, " meant?"));
  if (is_digit(text[0]) &&
      (contains(lowercase(text), " sol") || (operation.operands.empty() && contains(text, ".1"))))
    return draft.state(text);
  draft.add_title(operation.is_quoted ? opcode : text, Draft::Title::name);
  draft.keep(note_of(operation));
}

void read_operation(const Operation& operation, Draft& draft) {
  const Meaning meaning = meaning_of(operation.opcode, Among::tags);
  if (meaning == Meaning::none) return read_remark(operation, draft);
  const bool is_list = notation::is_list(meaning);
  if (!is_list || !operation.is_quoted)
    return draft.add(meaning, {operation.opcode, join(operation.operands, " ")});
  for (const std::string& operand : operation.operands)
    draft.add(meaning, {operation.opcode, operand});
}

/// Undoes the quoting that a spreadsheet gives a line with quotation marks or semicolons.
std::string unquoted(std::string_view text) {
  if (text.size() < 2 || text.front() != '"' || text.back() != '"') return std::string(text);
  return replaced(std::string(text.substr(1, text.size() - 2)), "\"\"", "\"");
}

Record read_epd_line(std::string_view line, const ReadOptions& options, Origin& origin) {
  if (options.subject != Subject::chess) {
    const notation::FenFields fen = notation::split_fen(line);
    std::vector<std::string> warnings;
    const std::vector<Operation> operations = notation::parse_operations(fen.rest, warnings);
    std::vector<Note> notes;
    bool is_tour = options.subject == Subject::tour;
    for (const Operation& operation : operations) {
      is_tour |= meaning_of(operation.opcode, Among::tags) == Meaning::tour;
      notes.push_back(note_of(operation));
    }
    if (is_tour) {
      origin.warnings.insert(origin.warnings.end(), warnings.begin(), warnings.end());
      if (fen.setup.turn == Color::black)
        origin.warnings.emplace_back("the FEN has Black to move, but only White moves in a tour");
      return read_tour(fen.placement, operations, std::move(notes), options.tour, origin);
    }
  }
  Draft draft(options, origin);
  read_position_line(line, draft);
  return draft.finish();
}

}  // namespace

void read_position_line(std::string_view line, Draft& draft) {
  const notation::FenFields fen = notation::split_fen(line);
  std::string_view rest = fen.rest;
  const std::string_view first = take_word(rest);
  const bool is_opcode =
      first != "duplex" && first != "twin" && meaning_of(first, Among::tags) != Meaning::none;
  if (!first.empty() && !is_opcode && !contains(fen.rest, "; ") && !fen.rest.ends_with(';') &&
      !first.starts_with("1.") &&
      (problem::starts_phrase(first) || (!fen.has_turn() && !is_one_of(first, "c0 difficulty")))) {
    draft.place(fen);
    return draft.state(fen.rest);
  }
  // The id is read first, so that it goes with the record whatever else is wrong.
  std::vector<Operation> operations = notation::parse_operations(fen.rest, draft.origin().warnings);
  const auto id = std::find_if(
      operations.begin(), operations.end(),
      [](const Operation& operation) { return is_same_ignoring_case(operation.opcode, "id"); });
  if (id != operations.end()) draft.add(Meaning::id, {"id", join(id->operands, " ")});
  if (id != operations.end()) operations.erase(id);
  draft.place(fen);
  for (const Operation& operation : operations) read_operation(operation, draft);
}

void read_notes(std::string_view operations, Draft& draft) {
  for (const Operation& operation : notation::parse_operations(operations, draft.origin().warnings))
    draft.keep(note_of(operation));
}

void apply(const TourSettings& settings, tour::Puzzle& puzzle) {
  if (settings.rules) puzzle.rules = *settings.rules;
  if (settings.targets) puzzle.targets = *settings.targets;
  if (settings.end || settings.end_beside) {
    puzzle.end = settings.end;
    puzzle.end_beside = settings.end_beside;
  }
  puzzle.ordered |= settings.ordered;
  puzzle.avoid_attacked |= settings.avoid_attacked;
}

Record read_tour(std::string_view placement, const std::vector<Operation>& operations,
                 std::vector<Note> notes, const TourSettings& settings, Origin& origin) {
  Record record;
  std::optional<int> par;
  for (Note& note : notes) {
    const Meaning meaning = meaning_of(note.name, Among::tags);
    if (meaning == Meaning::id) {
      origin.id = note.text;
    } else if (meaning == Meaning::length) {
      const std::optional<std::int64_t> moves = parse_integer(note.text);
      if (moves < 0 || moves > 1'000'000 || par.value_or(*moves) != moves)
        throw InputError(
            concat(note.name, " needs one length from 0 to 1000000, not ", quote(note.text)));
      par = moves;
    } else if (meaning != Meaning::tour) {
      // A misspelt opcode would set another puzzle.
      if (meaning == Meaning::none && note.form == Note::Form::epd && note.name != "difficulty" &&
          !notation::is_comment_opcode(lowercase(note.name)))
        origin.warnings.push_back(
            concat("the opcode ", quote(note.name), " is kept, but is no part of the tour"));
      record.notes.push_back(std::move(note));
    }
  }
  TourPuzzle read{notation::read_tour(placement, operations), par};
  const bool is_overridden =
      (find_operation(operations, "rules") != nullptr && settings.rules) ||
      (find_operation(operations, "targets") != nullptr && settings.targets) || settings.end ||
      settings.end_beside;
  if (par && is_overridden)
    origin.warnings.emplace_back("par is judged for the puzzle as the flags change it");
  apply(settings, read.puzzle);
  if (auto warning = tour::warning_for(read.puzzle)) origin.warnings.push_back(std::move(*warning));
  record.puzzle = std::move(read);
  return record;
}

Evidence shows_epd(const Preview& preview, Subject subject) {
  const Evidence position = first_line_where(preview, [subject](const std::string& line) {
    if (is_comment(line) || subject != Subject::tour)
      return !is_comment(line) && notation::find_position(line);
    // A tour's board may have any size, down to one rank.
    std::string_view rest = line;
    const std::string_view word = take_word(rest);
    return !all_digits(word) && !notation::is_tag_line(line) &&
           (notation::find_position(line) ||
            lowercase(word).find_first_not_of("0123456789/pnbrqk\"") == std::string::npos);
  });
  return position || lowercase(preview.front()) != "fen" ? position : preview.size();
}

void cut_epd(const Input& input) {
  while (const auto text = input.lines.next_filled()) {
    if (!is_comment(*text) && !is_same_ignoring_case(*text, "fen"))
      input.give({.line = input.lines.line()}, parsing(unquoted(*text), read_epd_line));
  }
}

}  // namespace mansuba::read
