#include "model/spelling.hpp"

#include <algorithm>

#include "mansuba/model.hpp"

namespace mansuba {
namespace {

using problem::Effect;
using problem::Step;

/// "Q", "nP", "rCA": its token without a plain colour.
std::string name_in_a_move(Piece piece, std::size_t dialect) {
  return fairy::token_of(piece, dialect).substr(piece.is_neutral ? 0 : 1);
}

std::string mover_of(const Step& step, std::size_t dialect) {
  const Piece mover{step.role, step.mover, step.is_neutral, step.is_royal};
  return mover == Piece{Role::pawn, step.mover} ? "" : name_in_a_move(mover, dialect);
}

/// The squares after the first, with what parts them.
std::string way_of(const Step& step, char takes, std::string_view goes) {
  const std::string to = square_name(step.move.to);
  if (const Effect* capture = find_effect(step, Effect::Kind::capture))
    return concat(takes, square_name(capture->square), '-', to);
  return step.captured != Role::none ? concat(takes, to) : concat(goes, to);
}

/// Popeye names only the colour where problemists write "=wB".
std::string effects_of(const Step& step, std::size_t dialect, bool is_for_popeye) {
  std::string text;
  for (const Effect& effect : step.effects) {
    const std::string man = fairy::token_of(effect.piece, dialect);
    const std::string color = is_for_popeye ? man.substr(0, 1) : man;
    const std::string square = square_name(effect.square);
    // A change of rank in Einstein chess names only the new kind.
    const bool is_promoted = effect.kind == Effect::Kind::promotion || text.ends_with(']');
    const Piece becomes = is_promoted ? effect.piece : Piece{effect.piece.role};
    switch (effect.kind) {
      case Effect::Kind::promotion:
      case Effect::Kind::new_role:
        text.insert(text.size() - (text.ends_with(']') ? 1 : 0),
                    '=' + name_in_a_move(becomes, dialect));
        break;
      case Effect::Kind::new_color:
        text.insert(text.size() - (text.ends_with(']') ? 1 : 0), '=' + color);
        break;
      case Effect::Kind::rebirth: text += concat("[+", man, square, ']'); break;
      case Effect::Kind::transfer:
        text += concat('[', man, square_name(effect.from), "->", square, ']');
        break;
      case Effect::Kind::recoloring: text += concat('[', square, '=', color, ']'); break;
      default: break;
    }
  }
  return text;
}

std::string castling_of(const Step& step) {
  return step.move.to > step.move.from ? "0-0" : "0-0-0";
}

/// Fairy men have codes only in Popeye's languages.
std::string spell_fairy(const Step& step, const Language& language) {
  const std::size_t index = &language - languages.data();
  const std::size_t dialect = index < 3 ? index : 0;
  if (step.kind == Step::Kind::castling)
    return castling_of(step) + effects_of(step, dialect, false);
  const std::string mover = mover_of(step, dialect);
  const std::string from = square_name(step.move.from);
  const bool is_slanted = step.captured != Role::none || from[0] != square_name(step.move.to)[0];
  // A digit of the square would run into one of the code, and a lone rank is no pawn's move.
  const bool needs_both = step.names_rank && (mover.empty() || is_digit(mover.back()));
  const bool names_file = step.names_file || needs_both || (mover.empty() && is_slanted);
  return concat(mover, from.substr(0, names_file ? 1 : 0), from.substr(1, step.names_rank ? 1 : 0),
                way_of(step, 'x', ""), effects_of(step, dialect, false));
}

std::string spell_orthodox(const Step& step, const Spelling& spelling) {
  const Language& language = *spelling.language;
  const Move move = step.move;
  const bool captures = step.captured != Role::none;
  std::string text;
  if (step.kind == problem::Step::Kind::castling) {
    text = move.to > move.from ? "O-O" : "O-O-O";
  } else {
    const std::string from = square_name(move.from);
    if (step.role != Role::pawn) text += language.letter_of(step.role);
    if (step.role == Role::pawn ? captures : step.names_file) text += from[0];
    if (step.names_rank) text += from[1];
    if (captures) text += 'x';
    text += square_name(move.to);
    if (move.promotion != Role::none) text += {'=', language.letter_of(move.promotion)};
  }
  if (spelling.as_problemists || &language != &english) {
    std::replace(text.begin(), text.end(), 'N', 'S');
    if (step.kind == problem::Step::Kind::castling)
      std::replace(text.begin(), text.end(), 'O', '0');
  }
  return text;
}

}  // namespace

const Effect* problem::find_effect(const Step& step, Effect::Kind kind) {
  const auto found = std::find_if(step.effects.begin(), step.effects.end(),
                                  [kind](const Effect& effect) { return effect.kind == kind; });
  return found == step.effects.end() ? nullptr : &*found;
}

std::string problem::spell_in_full(const Step& step, std::size_t dialect) {
  const std::string effects = step.is_fairy || step.move.promotion == Role::none
                                  ? effects_of(step, dialect, true)
                                  : concat('=', fairy::code_of(step.move.promotion, dialect));
  if (step.kind == Step::Kind::castling) return castling_of(step) + effects;
  const Effect* launch = find_effect(step, Effect::Kind::launch);
  return concat(mover_of(step, dialect), square_name(step.move.from),
                launch != nullptr ? '-' + square_name(launch->square) : "", way_of(step, '*', "-"),
                step.kind == Step::Kind::en_passant ? " ep." : "", effects);
}

std::string spell(const problem::Step& step, const Spelling& spelling) {
  std::string text =
      step.is_fairy ? spell_fairy(step, *spelling.language) : spell_orthodox(step, spelling);
  if (step.sign == problem::Sign::check) text += '+';
  if (step.sign == problem::Sign::mate) text += '#';
  if (step.sign == problem::Sign::stalemate && spelling.marks_stalemate) text += '=';
  return text;
}

std::vector<int> move_numbers(const problem::Line& line, Color numbered) {
  std::vector<int> numbers;
  numbers.reserve(line.size());
  for (const problem::Step& step : line)
    numbers.push_back(numbers.empty() ? 1 : numbers.back() + (step.mover == numbered ? 1 : 0));
  return numbers;
}

std::string spell(const problem::Line& line, Color numbered, const Spelling& spelling) {
  const std::vector<int> numbers = move_numbers(line, numbered);
  std::string text;
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    // In a series the other side may be without a move for a while.
    if (text.ends_with('=')) text.pop_back();
    if (ply > 0) text += ' ';
    if (ply == 0 || line[ply].mover == numbered)
      text += concat(numbers[ply], line[ply].mover == numbered ? "." : "...");
    text += spell(line[ply], spelling);
  }
  return text;
}

}  // namespace mansuba
