// The question of `mansuba solve`.
#include <algorithm>

#include "audit/examine.hpp"
#include "chess/board.hpp"

namespace mansuba::audit {
namespace {

struct InOrder {
  bool operator()(const std::vector<Move>& a, const std::vector<Move>& b) const {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(),
                                        chess::in_uci_order);
  }
};

problem::Options options_for(const ChessPuzzle& puzzle, const Question& question,
                             const problem::Stipulation& stipulation) {
  const PopeyeOptions& own = puzzle.options;
  const bool after_key = puzzle.problem.after_key && is_forced(stipulation);
  const std::size_t limit = std::min(question.limit, own.most_solutions.value_or(question.limit));
  if (is_study(stipulation) || is_proof_game(stipulation))
    return {.limit = limit, .after_key = after_key};
  if (question.first && is_forced(stipulation) && !after_key)
    return {.limit = limit, .first = true};
  const bool is_report = question.detail == Detail::report || question.detail == Detail::print;
  // Past this length a report gives the key, its threats and the second moves.
  const int longest_play_in_full = question.detail == Detail::print ? 5 : 3;
  const bool wants_all =
      question.tree || question.detail == Detail::game ||
      (question.detail == Detail::popeye && (own.variations || own.set_play || after_key)) ||
      (is_report && moves_in(stipulation, stipulation.plies) <= longest_play_in_full);
  return {.limit = limit,
          .depth = wants_all   ? problem::longest_problem
                   : is_report ? 2
                               : 0,
          .set_play = question.set_play || own.set_play,
          .refutations = std::max(own.refutations, question.tries ? 1 : 0),
          .after_key = after_key};
}

/// The last that applies of cooked, short and unsolvable. A search deepens, so even an unfinished
/// one has seen any short solution before a full one.
std::optional<Verdict> verdict_on(const ChessAnswer& answer, bool is_unfinished,
                                  bool has_wrong_key) {
  const problem::Solution& solution = answer.solution;
  const bool is_short = solution.count > 0 && solution.plies < answer.part.stipulation.plies;
  // Keys that have not been told from mere losses of time prove no cook.
  if (is_study(answer.part.stipulation) && is_unfinished) return std::nullopt;
  // One key says nothing of the others.
  if (answer.options.first && solution.count > 0)
    return is_short ? std::optional(Verdict::short_solution) : std::nullopt;
  const bool lists_moves = answer.part.stipulation.goal == problem::Goal::any;
  if (problem::is_node(solution.quicker_game)) return Verdict::short_solution;
  const bool has_one = is_forced(answer.part.stipulation) || is_proof_game(answer.part.stipulation);
  const std::optional<std::uint64_t> intended =
      has_one && !lists_moves ? answer.intended.value_or(1) : answer.intended;
  if (solution.count < intended.value_or(1))
    return solution.shortage ? std::nullopt : std::optional(Verdict::unsolvable);
  if (is_short) return Verdict::short_solution;
  if ((intended && solution.count - idle_keys(answer).size() > intended) || has_wrong_key)
    return Verdict::cooked;
  if (solution.shortage) return std::nullopt;
  return intended || solution.count == 1 ? Verdict::sound : Verdict::several_solutions;
}

/// The solutions that start with none of the `stated` keys or lines, up to the limit.
std::vector<problem::Line> unstated(const Examination& work,
                                    const std::set<std::vector<Move>, InOrder>& stated) {
  const problem::Solution& solution = work.answer.solution;
  std::vector<problem::Line> cooks;
  problem::Line line;
  const std::size_t limit = std::max<std::size_t>(work.answer.options.limit, 1);
  const std::function<void(problem::NodeId)> follow = [&](problem::NodeId id) {
    if (cooks.size() == limit || (!line.empty() && stated.contains(moves_of(line)))) return;
    if (id == problem::goal_reached) cooks.push_back(line);
    for (const problem::Step& step : steps_of(solution, id)) {
      line.push_back(step);
      follow(step.next);
      line.pop_back();
    }
  };
  for (const Move key : solution.keys) {
    if (is_idle_key(work.answer, key)) continue;
    line = {work.search.step(0, key)};
    follow(problem::goal_reached);
  }
  if (!is_forced(work.answer.part.stipulation)) follow(solution.play);
  return cooks;
}

/// Sets the claim, and gives the solutions that the record lacks, if it gives any.
std::optional<std::vector<problem::Line>> judge_stated_moves(const Examination& work) {
  ChessAnswer& answer = work.answer;
  const problem::Stipulation& stipulation = answer.part.stipulation;
  const bool after_key = answer.options.after_key;
  const Reading read = work.judge_moves(
      stipulation.plies - (after_key ? 1 : 0), [&](const auto& step, const auto& point) {
        return after_key || work.is_key(step, point, stipulation.plies);
      });
  work.audit.claim = read.fault || (!read.claims_play && work.puzzle.claims.avoided.empty())
                         ? read.fault
                         : Verdict::confirmed;
  work.audit.objection = read.objection;
  answer.stated_lines = read.lines;
  answer.states_illegal_move = read.has_illegal_move;
  if (is_study(stipulation)) find_duals(work, read.variations);
  if (after_key || read.fault == Verdict::unchecked || read.lines.empty()) return std::nullopt;
  const std::set<std::vector<Move>, InOrder> lines(read.lines.begin(), read.lines.end());
  if (!answer.intended && !is_forced(stipulation) && !read.has_partial_line &&
      !work.puzzle.claims.are_computed)
    answer.intended = read.fault ? read.lines.size() : lines.size();
  return unstated(work, lines);
}

}  // namespace

void test_stipulation(const Examination& work) {
  Audit& audit = work.audit;
  ChessAnswer& answer = work.answer;
  const problem::Stipulation& stipulation = answer.part.stipulation;
  answer.is_tree = work.question.tree;
  problem::Options options = answer.options = options_for(work.puzzle, work.question, stipulation);
  options.limit = 0;  // the writers list the lines from the graph
  work.search.ask(stipulation, options);
  answer.solution = work.search.solve();
  audit.shortage = answer.solution.shortage;
  if (options.first && (work.puzzle.options.set_play || work.puzzle.options.refutations > 0))
    audit.warnings.emplace_back("--first gives no set play and no tries");
  std::optional<std::vector<problem::Line>> cooks;
  if (work.stated.is_claim() || !work.puzzle.claims.movetext.empty()) {
    if (work.stated.is_claim()) audit.claim = Verdict::unchecked;
    if (audit.shortage != Shortage::men) work.require([&] { cooks = judge_stated_moves(work); });
  }
  if (is_study(stipulation) && !answer.solution.shortage)
    work.require([&work] { find_key_duals(work); });
  audit.verdict = verdict_on(answer, audit.shortage.has_value(),
                             audit.claim == Verdict::wrong_key && cooks && !cooks->empty());
  if (audit.verdict == Verdict::cooked) answer.cooks = std::move(cooks);
  if (options.first && answer.solution.count > 0 && answer.intended &&
      audit.claim.value_or(Verdict::confirmed) == Verdict::confirmed) {
    audit.claim = Verdict::unchecked;
    audit.objection = "the solutions were not counted";
  }
}

}  // namespace mansuba::audit
