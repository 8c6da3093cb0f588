#include "themes/patterns.hpp"

#include <map>

#include "chess/steps.hpp"

namespace mansuba::themes {

using namespace chess;

Flights::Flights(const Play& play) {
  if (!play.key || play.stipulation.plies == 1) return;
  king = king_square(play.diagram, play.black());
  const auto flights = [this](const Board& board) {
    Bitboard squares = 0;
    for (const int to : Bits(king_attacks(king) & ~board.kings))
      squares |= is_legal<Portable>(board, make_move(king, to)) ? bit(to) : 0;
    return squares;
  };
  before = flights(pass(play.diagram));
  after = flights(play.key->board);
}

Lines Flights::lines(const Play& play, Bitboard squares) const {
  Lines found;
  for (const int to : Bits(squares)) {
    if (const Defence* flight = play.key->defence(make_move(king, to)))
      found.push_back(play.key->line(*flight));
  }
  return found.empty() && play.key ? Lines{play.key->first} : found;
}

Lines trace_with(const Play& play, const std::function<bool(const Trace&, std::size_t)>& test) {
  for (const Trace* trace : play.clean_traces()) {
    for (std::size_t ply = 0; ply < trace->moves.size(); ++ply) {
      if (play.is_chosen(*trace, ply) && test(*trace, ply)) return {trace->moves};
    }
  }
  return {};
}

Lines with_different_answers(const Phase& phase, const std::vector<const Defence*>& defences,
                             std::size_t least) {
  Moves answers;
  Lines lines;
  for (const Defence* defence : defences) {
    if (has(answers, defence->answers.front())) continue;
    answers.push_back(defence->answers.front());
    lines.push_back(phase.line(*defence));
  }
  return if_shown(answers.size() >= least, lines);
}

Lines all_moves_of_one(const Play& play, Color color, Role role, std::size_t moves) {
  if (play.key && color == play.black()) {
    for (const int from :
         Bits(men_of(play.key->board, color) & men_with_role(play.key->board, role))) {
      std::vector<const Defence*> own = play.key->variations();
      std::erase_if(own, [from](const Defence* one) {
        return one->move.from != from || one->move.promotion != Role::none;
      });
      if (Lines lines = with_different_answers(*play.key, own, moves); !lines.empty()) return lines;
    }
    return {};
  }
  // By whether they are first moves, and by their two squares.
  std::map<std::pair<bool, int>, std::map<int, Moves>> made;
  const auto add = [&](const Board& board, Move move, bool is_first, const Moves& line) {
    if (piece_at(board, move.from) == Piece{role, color})
      made[{is_first, move.from}].emplace(move.to, line);
  };
  for (const Phase* phase : play.phases()) {
    if (!phase->first.empty()) add(play.diagram, phase->first.front(), true, phase->first);
  }
  for (const Trace* trace : play.clean_traces()) {
    for (std::size_t ply = play.key ? 1 : 0; ply < trace->moves.size(); ++ply)
      add(trace->boards[ply], trace->moves[ply], false, trace->moves);
  }
  Lines lines;
  for (const auto& [from, targets] : made) {
    if (targets.size() < moves || !lines.empty()) continue;
    for (const auto& target : targets) lines.push_back(target.second);
  }
  return lines;
}

std::vector<const Defence*> changed_between(const Phase& one, const Phase& other) {
  std::vector<const Defence*> changed = one.variations();
  std::erase_if(changed, [&other](const Defence* defence) {
    const Defence* same = other.defence(defence->move);
    return same == nullptr || !same->is_variation() || same->answers == defence->answers;
  });
  return changed;
}

bool depends_on_cut(const Board& board, Move move, int shut, int cut) {
  const Board checked = after(board, move);
  if (!in_check<Portable>(checked) || !has_bit(own_men(checked), shut) || move.to == cut)
    return false;
  const Bitboard occupied = occupied_squares(checked);
  const Bitboard beyond = attacks_from<Portable>(checked, shut, occupied & ~bit(cut)) &
                          ~attacks_from<Portable>(checked, shut, occupied);
  const int king = king_square(checked, checked.turn);
  const Bitboard checkers = checkers_of<Portable>(checked, checked.turn);
  const Bitboard parries =
      has_several(checkers) ? 0 : checkers | between(king, lowest_bit(checkers));
  return (beyond & (parries | (checked.kings & enemy_men(checked)))) != 0;
}

bool mates(const Board& board, Move move) {
  const Board ready = ready_for(board, move);
  return is_legal<Portable>(ready, move) && is_checkmate<Portable>(play(ready, move));
}

}  // namespace mansuba::themes
