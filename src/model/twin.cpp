#include "model/twin.hpp"

#include <algorithm>
#include <utility>

#include "mansuba/board.hpp"
#include "model/conditions.hpp"

namespace mansuba::problem {
namespace {

using Kind = Change::Kind;

int file_of(int square) { return square % 8; }
int rank_of(int square) { return square / 8; }

Piece take_man(Setup& setup, Square square) {
  if (setup.men[square].role == Role::none)
    throw InputError(ErrorCode::invalid_puzzle,
                     concat("the twin needs a man on ", square_name(square)));
  return std::exchange(setup.men[square], {});
}

Square shifted(const Change& change, Square square) {
  const int file = file_of(square) + file_of(change.to) - file_of(change.from);
  const int rank = rank_of(square) + rank_of(change.to) - rank_of(change.from);
  if (file < 0 || file > 7 || rank < 0 || rank > 7)
    throw InputError(ErrorCode::invalid_puzzle,
                     concat("the shift takes the man on ", square_name(square), " off the board"));
  return static_cast<Square>(8 * rank + file);
}

void move_all(const Change& change, Setup& setup) {
  std::array<Piece, 64> men{};
  for (Square square = 0; square < 64; ++square) {
    if (setup.men[square].role != Role::none)
      men[change.kind == Kind::shift ? shifted(change, square) : turned(change, square)] =
          setup.men[square];
  }
  setup.men = men;
}

/// A king that becomes another man stays royal.
void substitute(const Change& change, Setup& setup) {
  for (Piece& man : setup.men) {
    if (man.role != change.piece.role) continue;
    man.is_royal = (man.is_royal || man.role == Role::king) && change.substitute != Role::king;
    man.role = change.substitute;
  }
}

/// An own man keeps his definition, unless the twin gives him another.
void replace_conditions(const Change& change, std::vector<std::string>& conditions) {
  std::erase_if(conditions, [&change](const std::string& old) {
    const auto redefines = [&old](const std::string& name) {
      return fairy::definition_in(name) && name[0] == old[0];
    };
    return !fairy::definition_in(old) ||
           std::any_of(change.conditions.begin(), change.conditions.end(), redefines);
  });
  conditions.insert(conditions.begin(), change.conditions.begin(), change.conditions.end());
}

}  // namespace

bool is_fairy(const Part& part) { return !part.conditions.empty() || has_fairy_man(part.setup); }

bool is_fairy(const Problem& problem) {
  for (const Twin& twin : problem.twins) {
    for (const Change& change : twin.changes) {
      if (is_fairy(change.piece) || change.substitute > Role::king || !change.conditions.empty())
        return true;
    }
  }
  return !problem.conditions.empty() || has_fairy_man(problem.diagram);
}

int degrees_of(const Change& change) { return change.to == 7 ? 90 : change.to == 63 ? 180 : 270; }

Square turned(const Change& change, Square square) {
  const auto transposed = [](int index) { return 8 * file_of(index) + rank_of(index); };
  // Each is a flip of files or ranks, after a transposition where files become ranks.
  const int flip = change.from == 0 ? change.to : 0;
  const bool transposes = change.kind == Kind::rotate ? flip != 63 : flip == 63 || flip == 0;
  return static_cast<Square>((transposes ? transposed(square) : square) ^ flip);
}

void apply(const Change& change, Part& part) {
  Setup& setup = part.setup;
  if (change.from > 63 || change.to > 63)
    throw InputError(ErrorCode::invalid_puzzle, "a twin names a square that is off the board");
  const bool names_man = change.kind != Kind::add && change.kind <= Kind::remove;
  const auto require = [&setup](Square square, Role role, std::optional<Color> color) {
    const Piece man = setup.men[square];
    if (role != Role::none && (man.role != role || color.value_or(man.color) != man.color))
      throw InputError(ErrorCode::invalid_puzzle,
                       concat("the twin needs a ", color ? lowercase(color_name(*color)) + ' ' : "",
                              role_name(role), " on ", square_name(square)));
  };
  if (names_man)
    require(change.from, change.piece.role,
            change.is_colorless ? std::nullopt : std::optional(change.piece.color));
  require(change.to, change.other, std::nullopt);
  switch (change.kind) {
    case Kind::move: setup.men[change.to] = take_man(setup, change.from); break;
    case Kind::exchange: std::swap(setup.men[change.from], setup.men[change.to]); break;
    case Kind::add: setup.men[change.from] = change.piece; break;
    case Kind::remove: take_man(setup, change.from); break;
    case Kind::substitute: substitute(change, setup); break;
    case Kind::polish_type:
      for (Piece& man : setup.men)
        man.color = man.role == Role::none || man.is_neutral ? man.color : opponent(man.color);
      break;
    case Kind::stipulation: part.stipulation = change.stipulation; break;
    case Kind::conditions: replace_conditions(change, part.conditions); break;
    default: move_all(change, setup);
  }
}

void apply(const Twin& twin, Part& part) {
  for (Change change : twin.changes) {
    std::vector<std::string>& names = change.conditions;
    for (const std::string& old : part.conditions) {
      if (twin.continued && !names.empty() && !fairy::definition_in(old) &&
          std::find(names.begin(), names.end(), old) == names.end())
        names.push_back(old);
    }
    apply(change, part);
  }
}

}  // namespace mansuba::problem
