#include "tour/referee.hpp"

#include "tour/fixed/strides.hpp"
#include "tour/squares.hpp"

namespace mansuba::tour {
namespace {

/// How many strides make the move; 0 if the man has no such move.
int strides_for(Role role, int files, int ranks) {
  if (role == Role::pawn)
    return (ranks == 1 ? std::abs(files) <= 1 : ranks == 2 && files == 0) ? ranks : 0;
  for (const auto& [step, rides] : strides_of(role)) {
    const int count = step.files != 0 ? files / step.files : ranks / step.ranks;
    if (count > 0 && (rides || count == 1) && count * step.files == files &&
        count * step.ranks == ranks)
      return count;
  }
  return 0;
}

}  // namespace

Referee::Referee(const Puzzle& puzzle) : now_(puzzle) {
  if (rule_set(puzzle.rules).changing) {
    position_ = game_.emplace(puzzle).start();
    return;
  }
  place_ = terrain_.emplace(puzzle, *rule_set(puzzle.rules).fixed).start();
  left_ = left_after(low_bits(puzzle.targets.size()), terrain_->done_at(place_), puzzle.ordered);
}

bool Referee::is_occupied(Square square) const {
  return game_ ? has_bit(chess::occupied_squares(position_), index_of(square))
               : terrain_->is_blocked(terrain_->place_of(square));
}

std::string Referee::occupant(Square square) const {
  const Role role = piece_on(now_, square).role;
  return concat("the ", role == Role::none ? "star" : role_name(role), " on ", name_of(square));
}

chess::Board Referee::after(const Move& move) const {
  return chess::play(position_,
                     chess::make_move(index_of(move.from), index_of(move.to), move.promotion));
}

std::optional<std::string> Referee::impossibility(const Move& move) const {
  if (!is_on_board(now_, move.from) || !is_on_board(now_, move.to)) return "leaves the board";
  const Piece mover = piece_on(now_, move.from);
  if (mover.role == Role::none || mover.color != Color::white)
    return concat("starts on ", name_of(move.from), ", where no white man stands");
  const int files = move.to.file - move.from.file;
  const int ranks = move.to.rank - move.from.rank;
  const int length = strides_for(mover.role, files, ranks);
  if (length == 0) return concat("is not a ", role_name(mover.role), "'s move");
  for (int i = 1; i < length; ++i) {
    const Square crossed{move.from.file + i * files / length, move.from.rank + i * ranks / length};
    if (is_occupied(crossed)) return "crosses " + occupant(crossed);
  }
  const bool may_take = game_ && has_bit(chess::enemy_men(position_), index_of(move.to)) &&
                        (mover.role != Role::pawn || files != 0);
  if (is_occupied(move.to) && !may_take) return "lands on " + occupant(move.to);
  if (mover.role == Role::pawn) return pawn_impossibility(move);
  return move.promotion == Role::none
             ? std::nullopt
             : std::optional<std::string>("promotes a man that is no pawn");
}

std::optional<std::string> Referee::pawn_impossibility(const Move& move) const {
  if (move.to.file != move.from.file && !is_occupied(move.to))
    return concat("has nothing to take on ", name_of(move.to));
  if (move.to.rank == move.from.rank + 2 && move.from.rank != 1)
    return "is a double step from past the second rank";
  const bool promotes = move.promotion >= Role::knight && move.promotion <= Role::queen;
  const bool reaches_last_rank = move.to.rank == now_.ranks - 1;
  if (reaches_last_rank && !promotes) return "must promote to a queen, rook, bishop or knight";
  if (!reaches_last_rank && move.promotion != Role::none) return "promotes before the last rank";
  return std::nullopt;
}

std::optional<std::string> Referee::objection(const Move& move) const {
  if (auto impossible = impossibility(move)) return impossible;
  if (terrain_) {
    if (terrain_->may_stop(terrain_->place_of(move.to))) return std::nullopt;
    return concat("stops on ", name_of(move.to), ", which Black attacks");
  }
  if (has_bit(position_.kings, index_of(move.to)) &&
      rule_set(now_.rules).changing->needs_black_king)
    return "takes the king";
  const auto reply = game_->refutation(after(move));
  if (!reply) return std::nullopt;
  return concat("lets ", occupant(square_at(reply->from)), " capture on ", square_name(reply->to));
}

std::vector<Square> Referee::targets_left() const {
  std::vector<Square> left;
  for (std::size_t i = 0; i < now_.targets.size(); ++i) {
    if (game_ ? has_bit(game_->prey(position_), index_of(now_.targets[i])) : has_bit(left_, i))
      left.push_back(now_.targets[i]);
  }
  return left;
}

std::optional<std::string> Referee::shortfall() const {
  std::vector<Square> missing = game_ ? std::vector<Square>{} : targets_left();
  for (const int square : Bits(game_ ? game_->prey(position_) : 0))
    missing.push_back(square_at(square));
  if (!missing.empty()) {
    return concat("leaves out ",
                  join(missing, ", ", [this](Square square) { return describe(now_, square); }),
                  now_.ordered ? ", as targets count only in order" : "");
  }
  if (game_)
    return game_->is_goal(position_)
               ? std::nullopt
               : std::optional(concat("does not ", rule_set(now_.rules).task));
  if (terrain_->may_end(place_)) return std::nullopt;
  return concat("ends on ", name_of(terrain_->square_at(place_)),
                now_.end ? ", not on " : ", not next to ",
                describe(now_, now_.end ? *now_.end : *now_.end_beside));
}

std::string Referee::san(const Move& move) const {
  const Piece mover = piece_on(now_, move.from);
  const auto has_rival = [&](auto is_on_line) {
    return std::any_of(now_.men.begin(), now_.men.end(), [&](const Man& man) {
      return man.piece == mover && man.square != move.from && is_on_line(man.square) &&
             !impossibility({man.square, move.to});
    });
  };
  const bool is_pawn = mover.role == Role::pawn;
  const bool names_rank =
      !is_pawn && has_rival([&](Square at) { return at.file == move.from.file; });
  const bool names_file =
      is_pawn ? is_occupied(move.to)
              : has_rival([&](Square at) { return !names_rank || at.rank == move.from.rank; });
  const std::string from = name_of(move.from);
  std::string text =
      concat(is_pawn ? "" : letters_of(mover), names_file ? from.substr(0, 1) : "",
             names_rank ? from.substr(1) : "", is_occupied(move.to) ? "x" : "", name_of(move.to));
  if (move.promotion != Role::none) text += concat('=', role_letter(move.promotion));
  if (!game_) return text;
  const chess::Board next = after(move);
  const chess::Bitboard attacked =
      chess::attacked_squares<chess::Portable>(next, Color::white, chess::occupied_squares(next));
  return (attacked & next.kings & chess::men_of(next, Color::black)) != 0 ? text + '+' : text;
}

void Referee::play(const Move& move) {
  if (game_) {
    position_ = chess::pass(after(move));
  } else {
    place_ = terrain_->place_of(move.to);
    left_ = left_after(left_, terrain_->done_at(place_), now_.ordered);
  }
  std::erase_if(now_.men, [&move](const Man& man) { return man.square == move.to; });
  for (Man& man : now_.men) {
    if (man.square == move.from)
      man = {move.to,
             {move.promotion == Role::none ? man.piece.role : move.promotion, Color::white}};
  }
}

}  // namespace mansuba::tour
