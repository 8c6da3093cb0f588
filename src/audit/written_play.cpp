// Follows a tree of written moves. A word with several meanings is right if any of them is.
#include <algorithm>

#include "audit/stated_solution.hpp"
#include "model/written_move.hpp"

namespace mansuba::audit {
namespace {

using notation::WrittenTurn;
using problem::Step;

/// Ambiguous words and moves that are left out multiply the readings.
constexpr std::size_t most_moves_tried = 200'000;
constexpr int deepest_ply = 600;

Reading faulty(Verdict fault, std::string objection) { return {fault, std::move(objection)}; }

class Follower {
 public:
  struct Trail {
    Referee::Point point;
    /// Of the last turn, counted from the starter's first as 0.
    int ply = -1;
    /// Otherwise it is a try, set play or a side line, which only has to be legal.
    bool is_claim = true;
    bool is_cook = false;
    /// In "1...Ka8/Kb8 2.Qa7/Qb7" each answer goes with its own defence.
    std::size_t choice = 0;
    std::size_t choices = 1;
    std::vector<Move> line{};
  };

  Follower(const notation::WrittenSolution& written, int origin, const Language& language,
           Referee& referee, const IsKey& is_key)
      : turns_(written.turns),
        origin_(origin),
        language_(language),
        referee_(referee),
        is_key_(is_key),
        is_series_(referee.stipulation().series),
        is_forced_(is_forced(referee.stipulation())) {}

  Reading follow(const WrittenTurn& turn, Trail trail) {
    const int gap = turn.ply - origin_ - trail.ply - 1;
    if (gap > 1 || tried_ > most_moves_tried || trail.point.ply > deepest_ply)
      return faulty(Verdict::unchecked,
                    concat("the way to ", quote(turn.words.front()), " cannot be followed"));
    if (gap == 0 || is_series_) return follow_words(turn, trail);
    // A move is left out: this is set play, or a threat, or the answer to any defence.
    const bool is_set_play = trail.ply < 0 && !referee_.defends(referee_.starter());
    trail.is_claim &= !is_set_play;
    Reading passed = follow_words(turn, trail);
    if (!passed.fault || is_set_play || turn.is_threat) return passed;
    for (const Step& step : referee_.moves(trail.point, referee_.mover_at(trail.point))) {
      Reading other = follow_words(turn, past(trail, step));
      if (!other.fault) return {.moves_read = other.moves_read, .has_partial_line = true};
    }
    return passed;
  }

 private:
  Trail past(Trail trail, const Step& step) {
    ++tried_;
    trail.point = referee_.after(trail.point, step);
    if (!is_forced_) trail.line.push_back(step.move);
    return trail;
  }

  Reading follow_words(const WrittenTurn& turn, Trail trail) {
    const std::size_t count = turn.words.size();
    if (count == 1 || count == trail.choices)
      return follow_word(turn, turn.words[count == 1 ? 0 : trail.choice], trail);
    Reading all;
    trail.choices = count;
    for (trail.choice = 0; trail.choice < count; ++trail.choice)
      all.add(follow_word(turn, turn.words[trail.choice], trail));
    return all;
  }

  /// "S~" is any knight's move, and "~" any move at all.
  [[nodiscard]] std::optional<std::vector<Step>> meanings(const WrittenTurn& turn,
                                                          const std::string& word,
                                                          const Trail& trail) const {
    const Color mover =
        (turn.ply - origin_) % 2 == 0 ? referee_.starter() : opponent(referee_.starter());
    if (contains(word, '~')) {
      std::vector<Step> steps = referee_.moves(trail.point, mover);
      const std::optional<Role> coded = fairy::role_coded(word.substr(0, word.find('~')));
      const auto is_coded = [coded](const Step& step) { return step.role == coded; };
      const Role role = &language_ == &english && std::any_of(steps.begin(), steps.end(), is_coded)
                            ? *coded
                            : language_.role_of(word.front());
      std::erase_if(steps,
                    [role](const Step& step) { return role != Role::none && step.role != role; });
      return steps;
    }
    auto steps = referee_.read(trail.point, mover, word, language_);
    // In "Ka8/b8" the second move may leave out the letter.
    const auto lettered = std::find_if(
        std::make_reverse_iterator(&word), std::make_reverse_iterator(turn.words.data()),
        [](const std::string& other) { return is_upper(other.front()); });
    if (!is_upper(word.front()) && lettered.base() != turn.words.data()) {
      const auto more = referee_.read(trail.point, mover, lettered->front() + word, language_);
      if (more && steps) steps->insert(steps->end(), more->begin(), more->end());
    }
    // Without numbers, nothing says where a series ends.
    if (steps && is_series_ && !turn.is_numbered) {
      const std::vector<Step> others =
          *referee_.read(trail.point, opponent(mover), word, language_);
      steps->insert(steps->end(), others.begin(), others.end());
    }
    return steps;
  }

  Reading follow_word(const WrittenTurn& turn, const std::string& word, const Trail& trail) {
    const bool is_pass = notation::is_null_move(word);
    std::optional<Reading> first;
    if (is_pass || word == "~") {
      Trail passed = trail;
      passed.is_claim &= trail.ply >= 0 || referee_.defends(referee_.starter());
      first = follow_next(turn, passed);
      if (is_pass || !first->fault) return *first;
    }
    const auto steps = meanings(turn, word, trail);
    if (!steps) return {Verdict::unchecked, concat(quote(word), " is not a move"), true};
    for (const Step& step : *steps) {
      Reading reading = follow_step(turn, word, step, trail);
      if (!reading.fault) return reading;
      if (!first || reading.moves_read > first->moves_read) first = std::move(reading);
    }
    if (first) return *first;
    // A remark in brackets, or a later move with a question mark, may name what cannot be played.
    if (!turn.is_numbered && turn.is_aside)
      return {Verdict::unchecked, concat("the remark at ", quote(word), " cannot be followed"),
              true};
    if (turn.is_try && trail.ply >= 0) return {};
    const bool is_key = trail.ply < 0 && trail.is_claim && !turn.is_try;
    Reading illegal = stop(trail, is_key ? Verdict::wrong_key : Verdict::wrong_line,
                           is_key ? concat("it gives ", quote(word), ", which is illegal")
                                  : concat(quote(word), " is illegal at move ", number_of(turn)));
    illegal.has_illegal_move = true;
    return illegal;
  }

  /// A study is numbered as a game is, even when Black starts.
  [[nodiscard]] Color numbered() const {
    const bool is_late = is_study(referee_.stipulation()) && referee_.defends(referee_.starter());
    return is_late ? opponent(referee_.starter()) : referee_.starter();
  }
  [[nodiscard]] int number_of(const WrittenTurn& turn) const {
    return (turn.ply - origin_ + (numbered() == referee_.starter() ? 0 : 1)) / 2 + 1;
  }

  /// A line that goes wrong still shows which solution was meant.
  [[nodiscard]] Reading stop(const Trail& trail, Verdict fault, std::string objection) const {
    Reading reading = faulty(fault, std::move(objection));
    if (trail.is_claim && (!is_forced_ || fault == Verdict::wrong_key))
      reading.lines = {trail.line};
    return reading;
  }

  /// Says what is wrong with a legal move, if anything, and whether the line is still a claim.
  Reading weigh(const WrittenTurn& turn, const Step& step, const Trail& before, Trail& trail) {
    const bool is_first = before.ply < 0 && step.mover == referee_.starter();
    const auto name = [&] {
      return concat(number_of(turn), step.mover == numbered() ? "." : "...", spell(step));
    };
    const bool is_doubted = turn.is_try || turn.is_aside;
    if (turn.is_refutation && is_forced_ && before.ply == 0 && referee_.holds(trail.point))
      return faulty(Verdict::wrong_line, name() + " is no refutation");
    if (!trail.is_claim || (!is_first && referee_.defends(step.mover))) return {};
    if (is_forced_ && !is_first && is_doubted) {
      trail.is_claim = false;
      return {};
    }
    const bool is_last = turn.next.empty() && referee_.plies_left(trail.point) > 0;
    const bool holds = is_first && is_forced_ ? is_key_(step, trail.point)
                       : is_last              ? referee_.holds(trail.point)
                                              : referee_.may_hold(trail.point);
    trail.is_claim = holds && !turn.is_try;
    if (holds && turn.is_try && is_forced_)
      return faulty(Verdict::wrong_key, concat("it says to avoid ", spell(step)));
    if (holds || is_doubted || before.ply < -1) {
      Reading right{.claims_play = trail.is_claim};
      if (is_first && is_forced_ && trail.is_claim && !trail.is_cook) right.lines = {{step.move}};
      return right;
    }
    if (is_first) return stop(before, Verdict::wrong_key, concat("it gives ", spell(step)));
    const problem::Stipulation& stipulation = referee_.stipulation();
    return stop(before, Verdict::wrong_line,
                name() + (is_direct_mate(stipulation)
                              ? concat(" gives up the mate in ", mate_length(stipulation.plies))
                              : ' ' + referee_.objection_to(step, trail.point).reason));
  }

  Reading follow_step(const WrittenTurn& turn, const std::string& word, const Step& step,
                      const Trail& before) {
    Trail trail = past(before, step);
    trail.is_cook |= turn.is_cook;
    Reading reading = is_key_ ? weigh(turn, step, before, trail) : Reading{};
    const bool says_mate = turn.words.size() == 1 ? turn.has_mate_sign : contains(word, '#');
    if (is_key_ && !reading.fault && says_mate && step.sign != problem::Sign::mate &&
        before.ply >= 0)
      reading.add(faulty(Verdict::wrong_line,
                         concat(spell(step), " is not mate at move ", number_of(turn))));
    Reading rest = follow_next(turn, trail);
    if (rest.has_illegal_move && turns_[turn.next.front()].is_after_comma) {
      WrittenTurn rival = turns_[turn.next.front()];
      rival.ply = turn.ply;
      rival.is_aside = turn.is_aside;
      rival.next.insert(rival.next.end(), turn.next.begin() + 1, turn.next.end());
      if (Reading other = follow_words(rival, before); !other.fault)
        rest = {.lines = std::move(other.lines)};
    }
    reading.add(std::move(rest));
    ++reading.moves_read;
    std::vector<Variation> next = std::exchange(reading.variations, {});
    reading.variations.push_back({step, turn.annotation, std::move(next)});
    return reading;
  }

  Reading follow_next(const WrittenTurn& turn, Trail trail) {
    trail.ply = turn.ply - origin_;
    Reading all;
    for (const std::size_t next : turn.next) all.add(follow(turns_[next], trail));
    const bool is_whole = trail.point.node == problem::goal_reached;
    if (is_forced_ || !is_key_ || !trail.is_claim || trail.is_cook ||
        (!is_whole && !turn.next.empty()))
      return all;
    all.lines = {std::move(trail.line)};
    all.has_partial_line = !is_whole;
    return all;
  }

  const std::vector<WrittenTurn>& turns_;
  int origin_;
  const Language& language_;
  Referee& referee_;
  const IsKey& is_key_;
  bool is_series_;
  bool is_forced_;
  std::size_t tried_ = 0;
};

}  // namespace

void Reading::add(Reading other) {
  if (other.fault && (!fault || other.fault < fault)) {
    fault = other.fault;
    objection = std::move(other.objection);
  }
  has_unknown_word |= other.has_unknown_word;
  has_illegal_move |= other.has_illegal_move;
  has_partial_line |= other.has_partial_line;
  claims_play |= other.claims_play;
  moves_read += other.moves_read;
  std::move(other.lines.begin(), other.lines.end(), std::back_inserter(lines));
  std::move(other.variations.begin(), other.variations.end(), std::back_inserter(variations));
}

Reading follow_written(const notation::WrittenSolution& written, std::size_t first, int origin,
                       const Language& language, Referee& referee, const IsKey& is_key) {
  return Follower(written, origin, language, referee, is_key)
      .follow(written.turns[first], {referee.start()});
}

}  // namespace mansuba::audit
