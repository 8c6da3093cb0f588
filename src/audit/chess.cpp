// What the two questions share: the parts, the engine, and the answer in steps.
#include <algorithm>
#include <chrono>

#include "audit/examine.hpp"

namespace mansuba::audit {
namespace {

using problem::Solution;

bool asks_shortest_mate(const ChessPuzzle& puzzle, const Question& question) {
  return question.aim == Question::Aim::automatic ? puzzle.is_plain_mate()
                                                  : question.aim == Question::Aim::shortest_mate;
}

std::optional<InputError> misfit(const ChessPuzzle& puzzle, const problem::Stipulation& stipulation,
                                 bool is_mate, std::string_view title = "") {
  if (is_mate) {
    if (is_direct_mate(stipulation) && !puzzle.problem.after_key) return std::nullopt;
    return InputError(ErrorCode::wrong_question,
                      concat(puzzle.problem.after_key ? "the play after a key"
                                                      : quote(to_string(stipulation)),
                             " is not a direct mate"))
        .advising("test it with mansuba solve");
  }
  if (puzzle.claims.mated_in || puzzle.claims.neither_mates)
    return InputError(ErrorCode::wrong_question,
                      concat("the length ", *puzzle.stated_mate(), " is no stipulation"))
        .advising("check it with mansuba mate");
  if (puzzle.has_stipulation()) return std::nullopt;
  return InputError(
             ErrorCode::no_stipulation,
             concat("the record has no stipulation",
                    title.empty() ? "" : concat(", and ", quote(title), " is not read as one")))
      .advising("add one such as #2 or h#3, or give --stipulation");
}

std::optional<InputError> fault_of(const ChessPuzzle& puzzle, const problem::Part& part,
                                   const Question& question, bool is_mate) {
  if (!part.error.empty()) return InputError(ErrorCode::illegal_position, part.error);
  std::optional<InputError> error = misfit(puzzle, part.stipulation, is_mate);
  if (!error && question.proof && is_fairy(part))
    error = InputError(ErrorCode::unsupported, "a certificate is for orthodox chess only");
  return error;
}

std::optional<std::uint64_t> intended_for(const Claims& claims, const problem::Part& part) {
  const auto own = claims.twin_counts.find(part.name);
  return own == claims.twin_counts.end() ? claims.count : own->second;
}

void gather(Audit& audit, std::vector<Audit>& earlier) {
  auto& answer = std::get<ChessAnswer>(audit.answer);
  answer.is_last() ? void(answer.earlier_parts = std::exchange(earlier, {}))
                   : earlier.push_back(audit);
}

/// Counts down the attacks that `id` has when it is written out, and stops below 0.
void count_attacks(const Solution& solution, problem::NodeId id, int& room) {
  for (const problem::Step& attack : steps_of(solution, id)) {
    if (--room < 0) return;
    for (const problem::Step& defence : steps_of(solution, attack.next))
      count_attacks(solution, defence.next, room);
  }
}

void make_answer_key(const Examination& work) {
  constexpr int longest_always_in_full = 3;
  constexpr int attacks_on_a_page = 400;
  ChessAnswer& answer = work.answer;
  const int moves =
      mate_length(answer.options.shortest ? answer.solution.plies : answer.part.stipulation.plies);
  for (int depth = moves <= longest_always_in_full ? moves : 2; depth <= moves; ++depth) {
    Solution key;
    key.keys = answer.solution.keys;
    key.count = answer.solution.count;
    key.plies = answer.solution.plies;
    work.search.draw(key, {.depth = depth,
                           .after_key = answer.options.after_key,
                           .threats = false,
                           .slower = true,
                           .shortest = answer.options.shortest});
    int room = attacks_on_a_page;
    count_attacks(key, key.play, room);
    if (room < 0 && answer.answer_key) return;
    answer.answer_key = std::move(key);
    answer.is_answer_key_whole = depth == moves;
  }
}

void describe_moves(problem::Search& search, ChessAnswer& answer) {
  const Solution& shown = answer.shown();
  answer.keys.reserve(shown.keys.size());
  for (const Move key : shown.keys) answer.keys.push_back(search.step(0, key));
  for (const Move move : shown.obligations) answer.obligations.push_back(search.step(0, move));
  answer.main_line.reserve(shown.main_line.size());
  problem::Search::Place place = 0;
  for (const Move move : shown.main_line) {
    const bool is_key = place == 0 && !shown.keys.empty() && move == shown.keys.front();
    answer.main_line.push_back(is_key ? answer.keys.front() : search.step(place, move));
    place = search.after(place, move);
  }
  if (!is_forced(answer.part.stipulation))
    for_each_line(shown, shown.play, 1,
                  [&answer](const problem::Line& line) { answer.main_line = line; });
}

void examine_part(const Examination& work, bool is_mate) {
  Audit& audit = work.audit;
  ChessAnswer& answer = work.answer;
  (is_mate ? find_shortest_mate : test_stipulation)(work);
  const problem::Stipulation& stipulation = answer.part.stipulation;
  if (work.question.answer_key && answer.solution.status == Status::solved &&
      !answer.options.first && is_forced(stipulation) && !is_study(stipulation))
    work.require([&work] { make_answer_key(work); });
  if (work.question.themes && !audit.shortage)
    work.require([&] { answer.themes = find_themes(work); });
  if (answer.solution.count == 0 || answer.options.set_play) answer.sign = work.search.sign(0);
  describe_moves(work.search, answer);
  conclude(audit, answer.solution.count > 0);
  if (answer.past.illegal) audit.verdicts |= set_of(Verdict::illegal);
  if (is_mate && answer.solution.count > 1) audit.verdicts |= set_of(Verdict::several_keys);
  if (audit.status != Verdict::solved) return;
  if (answer.solution.count == 1 && !answer.options.first)
    audit.verdicts |= set_of(Verdict::unique);
  if (is_study(stipulation)) return;
  audit.length = is_mate ? mate_length(answer.solution.plies)
                         : static_cast<int>(moves_in(stipulation, stipulation.plies));
}

/// A share of a split search proves nothing of the whole, so its findings stay in the journal.
void examine_with_journal(const ChessPuzzle& puzzle, const Question& question, Audit& audit,
                          const std::function<void(Audit&, search::Notebook*)>& examine) {
  auto& answer = std::get<ChessAnswer>(audit.answer);
  const bool is_one_search = question.first || question.mated || puzzle.problem.after_key ||
                             is_study(answer.part.stipulation) || puzzle.claims.mated_in ||
                             puzzle.claims.neither_mates;
  const auto notebook =
      question.journal->open(answer.index, !is_one_search || !is_forced(answer.part.stipulation));
  if (!question.journal->is_split()) return examine(audit, notebook.get());
  Audit share = audit;
  if (notebook) examine(share, notebook.get());
  audit.shortage = share.shortage.value_or(Shortage::split);
  answer.solution.status = Status::undecided;
  answer.solution.shortage = audit.shortage;
  conclude(audit, false);
}

}  // namespace

void Examination::require(const std::function<void()>& work) const {
  if (const std::optional<Shortage> shortage = run_within_budget(work)) audit.shortage = shortage;
}

Reading Examination::judge_moves(int plies, const IsKey& judges_key) const {
  problem::Stipulation stipulation = answer.part.stipulation;
  stipulation.plies = plies;
  const Color starter = start_of(answer.part).turn;
  const bool defends = answer.options.after_key || (judges_key && answer.is_mated());
  Referee referee(search, stipulation, starter, defends ? opponent(starter) : starter,
                  answer.solution);
  return stated.judge(referee, judges_key, answer, audit.warnings);
}

bool Examination::is_key(const problem::Step& step, const Referee::Point& point, int plies) const {
  const std::vector<Move>& keys = answer.solution.keys;
  if (std::find(keys.begin(), keys.end(), step.move) != keys.end()) return true;
  // An unfinished search may not have come to this move.
  if (answer.solution.shortage) throw OutOfBudget{*answer.solution.shortage};
  return answer.options.first && !keys.empty() && search.succeeds(point.place, plies - 1);
}

Audit examine_position(const ChessPuzzle& puzzle, const Position& position,
                       const Question& question, const Budget& budget,
                       endgame::Tablebase& tablebase) {
  Audit audit;
  ChessAnswer& answer = audit.answer.emplace<ChessAnswer>();
  answer.part.position = position;
  answer.part.role = answer.part.setup.turn = position.turn();
  StatedSolution nothing(puzzle);
  const auto search = problem::open_search(answer.part, budget, &tablebase);
  examine_part({puzzle, question, *search, nothing, audit, answer}, true);
  return audit;
}

void examine_chess(const std::shared_ptr<const Record>& record, const Question& question,
                   const Budget& budget, endgame::Tablebase& tablebase,
                   const Session::Found& found) {
  using Clock = std::chrono::steady_clock;
  const auto& puzzle = std::get<ChessPuzzle>(record->puzzle);
  validate(puzzle.problem);
  const bool is_mate = asks_shortest_mate(puzzle, question);
  if (const auto error = misfit(puzzle, puzzle.problem.stipulation, is_mate, record->origin.id))
    throw InputError(*error);
  const Clock::time_point start =
      question.detail == Detail::popeye ? Clock::now() : Clock::time_point{};
  Budget allowed = budget;
  if (const std::optional<double> seconds = puzzle.options.seconds)
    allowed.seconds = std::min(*seconds, budget.seconds.value_or(*seconds));
  std::vector<Audit> gathered;
  std::vector<problem::Part> parts = parts_of(puzzle.problem);
  StatedSolution stated(puzzle);
  Verdicts verdicts = 0;
  bool was_cut = false;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (question.only_part.value_or(index) != index) continue;
    Audit audit{record};
    ChessAnswer& answer = audit.answer.emplace<ChessAnswer>();
    answer.part = std::move(parts[index]);
    answer.index = index;
    answer.parts = parts.size();
    answer.options.shortest = is_mate;
    answer.intended = intended_for(puzzle.claims, answer.part);
    audit.error = fault_of(puzzle, answer.part, question, is_mate);
    if (audit.error && is_mate && parts.size() == 1) throw InputError(*audit.error);
    if (audit.error) {
      audit.verdicts = set_of(Verdict::invalid);
    } else {
      if (!is_mate && question.looks_back)
        answer.past = apply_conventions(puzzle.problem, answer.part);
      const auto examine = [&](Audit& found_out, search::Notebook* notebook) {
        auto& own = std::get<ChessAnswer>(found_out.answer);
        const auto search = open_search(own.part, allowed, &tablebase);
        search->keep_in(notebook);
        examine_part({puzzle, question, *search, stated, found_out, own}, is_mate);
      };
      question.journal ? examine_with_journal(puzzle, question, audit, examine)
                       : examine(audit, nullptr);
    }
    if (record->origin.duplicate_of) audit.verdicts |= set_of(Verdict::duplicate);
    answer.record_verdicts = verdicts |= audit.verdicts;
    answer.was_cut = was_cut |=
        answer.solution.count > puzzle.options.most_solutions.value_or(answer.solution.count);
    if (question.detail == Detail::popeye)
      answer.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    const bool is_cancelled = audit.shortage == Shortage::cancelled;
    if (question.gathers_parts) gather(audit, gathered);
    found(std::move(audit));
    if (is_cancelled) return;
  }
}

}  // namespace mansuba::audit
