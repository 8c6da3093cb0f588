// The question of `mansuba mate`.
#include <algorithm>
#include <utility>

#include "audit/examine.hpp"

namespace mansuba::audit {
namespace {

using problem::Solution;

constexpr int default_limit = mate::Options{}.max_moves;

class MateExaminer {
 public:
  explicit MateExaminer(const Examination& work)
      : work_(work),
        question_(work.question),
        claims_(work.puzzle.claims),
        answer_(work.answer),
        solution_(answer_.solution) {
    const std::optional<int> within = work.puzzle.within;
    if (work.puzzle.stated_mate() > 0) stated_ = mate_length(answer_.part.stipulation.plies);
    limit_ = question_.max_moves.value_or(
        stated_ ? within.value_or(std::min(*stated_, mate::longest_mate))
                : std::max(within.value_or(default_limit),
                           work.puzzle.has_stipulation() ? 0 : question_.least_max_moves));
    answer_.is_tree = question_.tree;
    const bool draws = question_.tree || question_.detail == Detail::game;
    const bool has_choices = question_.tree && !question_.first;
    answer_.options = {.limit = question_.limit,
                       .depth = draws ? mate::longest_mate : 0,
                       .refutations = question_.tries ? 1 : 0,
                       .first = question_.first,
                       .threats = has_choices,
                       .shortest = true,
                       .duals = has_choices ? problem::Duals::listed : problem::Duals::left_out,
                       .leaves_room = draws || question_.proof};
  }

  void examine() {
    if (question_.mated || claims_.mated_in) {
      const bool is_given = question_.max_moves || work_.puzzle.within;
      find_defeat(is_given ? limit_
                           : std::min(claims_.mated_in.value_or(limit_), mate::longest_mate));
      // The limit was given for the opponent's mate.
      if (!stated_) limit_ = std::min(limit_, default_limit);
    }
    if (!answer_.defeat || answer_.defeat->status == Status::none)
      solution_ = find(false, limit_, stated_);
    if (question_.attempt && !work_.audit.shortage)
      work_.require([this] { work_.audit.attempt = judge_attempt(work_, limit_); });
    const bool has_no_mate = !work_.audit.shortage && solution_.count == 0 && !answer_.is_mated();
    if (has_no_mate && claims_.neither_mates) {
      work_.require([this] { settle_both_sides(); });
    } else if (has_no_mate && is_worth_looking_further()) {
      // The answer that was asked for stands even if the budget does not allow this.
      run_within_budget([this] { look_further(); });
    }
    if (work_.puzzle.has_stipulation() || work_.stated.is_claim() || !claims_.movetext.empty())
      judge_claims();
    if (question_.proof && answer_.shown().status == Status::solved)
      work_.require([this] { answer_.proof = work_.search.certify(answer_.shown()); });
  }

 private:
  /// Under `first` it is searched before any other move.
  [[nodiscard]] std::optional<Move> stated_key() const {
    const std::vector<std::string> words =
        question_.first ? work_.stated.main_line() : std::vector<std::string>{};
    if (words.empty()) return std::nullopt;
    const Color side = answer_.part.setup.turn;
    const Referee referee(work_.search, answer_.part.stipulation, side, side, solution_);
    const Language* language = work_.puzzle.language;
    const auto steps =
        referee.read({}, side, words.front(), language != nullptr ? *language : english);
    return steps && !steps->empty() ? std::optional(steps->front().move) : std::nullopt;
  }

  Solution find(bool mated, int limit, std::optional<int> stated) {
    const problem::Options options{
        .first = question_.first,
        .shortest = true,
        .mated = mated,
        .likely_key = mated || claims_.mated_in ? std::nullopt : stated_key(),
        .leaves_room = answer_.options.leaves_room};
    const auto within = [&](int moves) {
      work_.search.ask({.plies = 2 * moves - 1}, options);
      return work_.search.solve();
    };
    // Any mate within a limit past the stated length could leave the claim open.
    const int first_limit = question_.first ? std::min(limit, stated.value_or(limit)) : limit;
    Solution found = within(first_limit);
    if (found.status == Status::none && first_limit != limit) {
      const int ruled_out = found.none_within;
      found = within(limit);
      found.none_within = std::max(found.none_within, ruled_out);
    }
    if (found.shortage) work_.audit.shortage = found.shortage;
    if (found.shortage.value_or(Shortage::split) == Shortage::split) draw(found, mated);
    return found;
  }

  void draw(Solution& found, bool mated) {
    problem::Options options = answer_.options;
    options.mated = mated;
    if (found.count == 0) options.depth = 0;
    const std::optional<Shortage> shortage =
        run_within_budget([&] { work_.search.draw(found, options); });
    if (!shortage) return;
    found.graph = {};
    found.play = found.tries = problem::no_play;
    // A game can do with its main line.
    if (shortage != Shortage::memory || question_.tree || question_.tries)
      work_.audit.shortage = shortage;
  }

  void find_defeat(int limit) {
    answer_.defeat = find(true, limit, claims_.mated_in);
    if (!answer_.is_mated()) return;
    // Both sides cannot have a forced mate.
    solution_.never = true;
    solution_.none_within = std::max(solution_.none_within, 2 * limit - 1);
  }

  [[nodiscard]] bool is_worth_looking_further() const {
    if (!question_.looks_further || question_.max_moves || stated_ || limit_ != default_limit)
      return false;
    const std::array<int, 2> men = count_men(answer_.part.setup);
    return men[0] + men[1] <= 4 && !is_fairy(answer_.part);
  }

  void look_further() {
    const std::optional<int> moves =
        solution_.never ? std::nullopt : work_.search.distance_to_mate(answer_.part.setup.turn);
    if (moves > 0) answer_.longer_mate = moves;
    solution_.never |= moves == -1;
  }

  void settle_both_sides() {
    look_further();
    if (answer_.longer_mate) return;
    const std::optional<int> moves =
        work_.search.distance_to_mate(opponent(answer_.part.setup.turn));
    if (moves == -1) {
      answer_.defeat.emplace().none_within = 2 * limit_;
      answer_.defeat->never = true;
    } else if (moves || !answer_.defeat) {
      find_defeat(std::max(moves.value_or(0), limit_));
    }
  }

  /// `confirmed` also where there is a mate and no length is stated.
  [[nodiscard]] Verdict judge_length() const {
    if (claims_.neither_mates) {
      if (solution_.count > 0 || answer_.longer_mate || answer_.is_mated()) return Verdict::refuted;
      return solution_.never && answer_.defeat && answer_.defeat->never ? Verdict::confirmed
                                                                        : Verdict::unchecked;
    }
    const Solution& found = claims_.mated_in ? *answer_.defeat : solution_;
    const std::optional<int> stated = claims_.mated_in ? claims_.mated_in : stated_;
    const int moves = mate_length(found.plies);
    if (stated && (found.never || mate_length(found.none_within) >= stated ||
                   (claims_.mated_in && solution_.count > 0)))
      return Verdict::refuted;
    if (found.count == 0 || moves > stated.value_or(moves)) return Verdict::unchecked;
    return moves < claims_.fewest_moves.value_or(stated.value_or(0)) ? Verdict::shorter
                                                                     : Verdict::confirmed;
  }

  void judge_claims() {
    Audit& audit = work_.audit;
    const Verdict length = judge_length();
    if (work_.puzzle.has_stipulation() || work_.stated.is_claim()) audit.claim = length;
    if (length == Verdict::confirmed && !claims_.neither_mates) {
      audit.claim = Verdict::unchecked;
      return work_.require([this] { judge_moves(); });
    }
    if (length == Verdict::shorter && !claims_.mated_in && !audit.shortage) {
      // Only the length is wrong, so the moves stay that fit the quicker mate.
      stated_ = mate_length(solution_.plies);
      if (!run_within_budget([this] { std::ignore = read_moves(); })) return;
    }
    const Reading read = work_.judge_moves(1, nullptr);
    answer_.rejects_keys = answer_.rejects_avoided = answer_.rejects_solution =
        length == Verdict::shorter || length == Verdict::refuted;
    if (length == Verdict::unchecked && claims_.neither_mates && !audit.shortage)
      audit.objection = "no endgame table has this position";
    if (length == Verdict::confirmed && work_.stated.is_claim()) {
      audit.claim = read.has_illegal_move ? read.fault : Verdict::unchecked;
      audit.objection = read.has_illegal_move ? read.objection : "its moves are not judged";
    }
  }

  Reading read_moves() {
    const int found = answer_.shown().plies;
    const int written = stated_ && !claims_.fewest_moves
                            ? 0
                            : mate_length(static_cast<int>(work_.stated.main_line().size()));
    // Without an exact stated length, the line may take as long as it is.
    const int plies = claims_.mated_in ? found
                      : stated_ && !claims_.fewest_moves
                          ? 2 * *stated_ - 1
                          : std::max(found, 2 * std::min(written, limit_) - 1);
    return work_.judge_moves(plies, [&](const problem::Step& step, const Referee::Point& point) {
      // For the side that gets mated, a key is a defence that lasts longest.
      return claims_.mated_in ? !work_.search.succeeds(point.place, found - 3)
                              : work_.is_key(step, point, found);
    });
  }

  void judge_moves() {
    Audit& audit = work_.audit;
    const Reading read = read_moves();
    audit.objection = read.objection;
    audit.claim = read.fault || !work_.puzzle.has_stipulation() ? read.fault : Verdict::confirmed;
    if (read.fault || !answer_.intended || answer_.intended == answer_.shown().keys.size()) return;
    audit.claim = question_.first || audit.shortage ? Verdict::unchecked : Verdict::wrong_key;
    audit.objection = concat("it counts ", count_of(*answer_.intended, "solution"));
    if (audit.claim == Verdict::wrong_key) answer_.intended.reset();
  }

  const Examination& work_;
  const Question& question_;
  const Claims& claims_;
  ChessAnswer& answer_;
  Solution& solution_;
  std::optional<int> stated_;
  int limit_;
};

}  // namespace

void find_shortest_mate(const Examination& work) { MateExaminer(work).examine(); }

}  // namespace mansuba::audit
