#include "audit/stated_solution.hpp"

#include <algorithm>

namespace mansuba::audit {
namespace {

using notation::WrittenSolution;

std::unique_ptr<WrittenSolution> first_moves(const std::vector<std::string>& words,
                                             bool are_tries) {
  if (words.empty()) return nullptr;
  auto written = std::make_unique<WrittenSolution>();
  for (const std::string& word : words) {
    written->turns.front().next.push_back(written->turns.size());
    written->turns.push_back({.words = {word}, .ply = 0, .is_numbered = true, .is_try = are_tries});
  }
  return written;
}

std::unique_ptr<WrittenSolution> parsed(const std::string& text, notation::Dialect dialect,
                                        const problem::Problem& problem) {
  if (text.empty()) return nullptr;
  return std::make_unique<WrittenSolution>(read_solution(text, dialect, is_fairy(problem)));
}

bool is_misread(const Reading& reading) {
  return reading.has_unknown_word || reading.has_illegal_move;
}
bool is_wrong(const Reading& reading) {
  return reading.fault && reading.fault != Verdict::unchecked;
}

}  // namespace

StatedSolution::StatedSolution(const ChessPuzzle& puzzle)
    : puzzle_(puzzle),
      texts_{first_moves(puzzle.claims.keys, false), first_moves(puzzle.claims.avoided, true),
             parsed(puzzle.claims.solution, notation::Dialect::printed, puzzle.problem),
             parsed(puzzle.claims.movetext, notation::Dialect::pgn, puzzle.problem)} {}

bool StatedSolution::is_claim() const {
  return texts_[keys] || texts_[avoided] || texts_[solution] ||
         (puzzle_.claims.is_movetext_a_claim && texts_[movetext]->turns.size() > 1);
}

std::vector<std::string> StatedSolution::main_line() const {
  for (const Field field : {solution, movetext, keys}) {
    if (texts_[field] && texts_[field]->turns.size() > 1) return texts_[field]->main_line();
  }
  return {};
}

Reading StatedSolution::read_section(Field field, std::size_t root, bool may_defer, bool is_pooled,
                                     const Hearing& hearing) const {
  const WrittenSolution& written = *texts_[field];
  const std::vector<std::size_t>& firsts = written.turns[root].next;
  IsKey is_key = field != movetext || puzzle_.claims.is_movetext_a_claim ? hearing.is_key : nullptr;
  // A line may follow a weak defence.
  if (is_key && field >= solution && hearing.referee.defends(hearing.referee.starter()))
    is_key = [](const problem::Step&, const Referee::Point&) { return true; };
  int least = firsts.empty() ? 0 : written.turns[firsts.front()].ply;
  for (const std::size_t first : firsts) least = std::min(least, written.turns[first].ply);
  // Problemists start at "1.", and a game wherever it stands. White's "1..." is set play.
  const bool is_set_play = least % 2 == 1 && hearing.referee.starter() == Color::white &&
                           is_forced(hearing.referee.stipulation()) &&
                           !hearing.referee.defends(Color::white);
  Reading all;
  for (const std::size_t first : firsts) {
    const auto from = [&](int origin) {
      return follow_written(written, first, origin, hearing.language, hearing.referee, is_key);
    };
    Reading reading = from(is_set_play ? least - 1 : least);
    if (reading.has_illegal_move && written.turns[first].ply % 2 == 1) {
      if (Reading other = from(written.turns[first].ply); !other.fault && other.claims_play)
        reading = std::move(other);
    }
    if (is_pooled && !reading.fault) hearing.accepted.emplace(field, first);
    if (!reading.fault || !(may_defer || hearing.accepted.contains({field, first})))
      all.add(std::move(reading));
  }
  return all;
}

Reading StatedSolution::read_field(Field field, const Hearing& hearing) const {
  const WrittenSolution& written = *texts_[field];
  const ChessAnswer& answer = hearing.answer;
  const std::size_t roles = puzzle_.problem.roles.size();
  const bool awaits_duplex = answer.index % roles + 1 < roles;
  Reading all;
  // Lines without a twin's letter may be for any part, and a twin's for either half of a duplex.
  if (written.twins.empty() && written.turns.front().next.size() > 1) {
    all = read_section(field, 0, !answer.is_last(), answer.parts > 1, hearing);
  } else if (answer.index < (written.turns.front().next.size() > 1 ? roles : 1)) {
    all = read_section(field, 0, awaits_duplex && written.turns.front().next.size() > 1, roles > 1,
                       hearing);
  }
  for (const auto& [letter, root] : written.twins) {
    if (letter == answer.part.name)
      all.add(read_section(field, root, awaits_duplex, roles > 1, hearing));
    if (answer.is_last() && letter > answer.part.name && !written.turns[root].next.empty())
      all.add({.fault = Verdict::unchecked,
               .objection = concat("the problem has no twin ", letter, ')')});
  }
  if (field == solution && answer.index == 0 && written.turns.size() == written.twins.size() + 1)
    all.add({Verdict::unchecked, "no move is found in it"});
  return all;
}

StatedSolution::Choice StatedSolution::read_in(const Language& language, Referee& referee,
                                               const IsKey& is_key,
                                               const ChessAnswer& answer) const {
  Choice choice{.accepted = accepted_};
  for (const Field field : {keys, avoided, solution, movetext}) {
    if (!texts_[field]) continue;
    const Reading& read = choice.fields[field] =
        read_field(field, {referee, is_key, answer, language, choice.accepted});
    if (field == movetext && !puzzle_.claims.is_movetext_a_claim) continue;
    choice.all.add({.fault = read.fault,
                    .objection = read.objection,
                    .has_unknown_word = read.has_unknown_word,
                    .has_illegal_move = read.has_illegal_move,
                    .moves_read = read.moves_read,
                    .claims_play = read.claims_play});
  }
  return choice;
}

Reading StatedSolution::judge(Referee& referee, const IsKey& is_key, ChessAnswer& answer,
                              std::vector<std::string>& warnings) {
  Choice best =
      read_in(puzzle_.language != nullptr ? *puzzle_.language : english, referee, is_key, answer);
  const bool could_be_english = !best.all.has_unknown_word;
  const bool is_in_doubt =
      is_misread(best.all) || (answer.parts > 1 && best.all.moves_read == 0 && is_claim());
  const Language* chosen = &english;
  for (const Language& other : std::span(languages).subspan(
           is_in_doubt && puzzle_.language == nullptr ? 1 : languages.size())) {
    Choice choice = read_in(other, referee, is_key, answer);
    const auto merit = [](const Reading& all) {
      return std::tuple(all.moves_read, !all.has_unknown_word, !all.fault);
    };
    if (merit(choice.all) <= merit(best.all)) continue;
    best = std::move(choice);
    chosen = &other;
  }
  if (chosen != &english && could_be_english)
    warnings.push_back(
        concat("the moves are not legal in English, so their letters are read as ", chosen->name));
  accepted_ = std::move(best.accepted);

  Readings& fields = best.fields;
  answer.rejects_keys = is_wrong(fields[keys]);
  answer.rejects_avoided = is_wrong(fields[avoided]);
  answer.rejects_solution = is_wrong(fields[texts_[solution] ? solution : movetext]) && is_key;
  for (const Field field : {solution, movetext, keys}) {
    if (is_study(referee.stipulation()) && best.all.variations.empty())
      best.all.variations = fields[field].variations;
  }
  const Field kept = texts_[movetext] ? movetext : solution;
  if (texts_[kept] && answer.parts == 1 && !is_misread(fields[kept]) &&
      fields[kept].fault != Verdict::unchecked && !texts_[kept]->has_prose &&
      (kept == movetext || texts_[kept]->is_one_line))
    answer.stated = {
        {}, texts_[kept]->turns.front().annotation, std::move(fields[kept].variations)};
  // Beside other claims, the movetext is our own, and has the cooks too.
  for (const Field field : {solution, keys, movetext}) {
    if (!best.all.lines.empty() && (field == movetext || !is_forced(referee.stipulation()))) break;
    best.all.add({.lines = std::move(fields[field].lines),
                  .has_partial_line = fields[field].has_partial_line});
  }
  return std::move(best.all);
}

}  // namespace mansuba::audit
