#include "fairy/rules.hpp"
#include "mansuba/problem.hpp"
#include "mansuba/text.hpp"
#include "model/twin.hpp"
#include "retro/opening.hpp"

namespace mansuba::problem {
namespace {

/// Throws `InputError` if the part makes no sense, and drops the rights that its men do not allow.
void settle_fairy_part(Part& part) {
  if (const std::optional<std::string> objection = fairy::objection_to(part.conditions))
    throw InputError(ErrorCode::unsupported, *objection);
  if (is_study(part.stipulation))
    throw InputError(ErrorCode::unsupported, "a study must be in orthodox chess");
  const fairy::Variant variant(part, false);
  const fairy::Board board = variant.board_of(part);
  const Play play = part.stipulation.play;
  const Color mated = play == Play::direct || play == Play::help ? opponent(part.role) : part.role;
  if (part.stipulation.goal == Goal::mate && board.king_of(mated) == fairy::no_square)
    throw InputError(concat(color_name(mated), " has no king"));
  if (fairy::Rules(variant).is_checked(board, opponent(board.turn)))
    throw InputError(concat(color_name(opponent(board.turn)), " is already in check, with ",
                            color_name(board.turn), " to move"));
  for (int right = 0; right < 4; ++right) {
    const int home = right < 2 ? 0 : 56;
    // Under a condition, a king may yet be reborn at home.
    part.setup.castling[right] = has_bit(board.rights, home + (right % 2 == 0 ? 7 : 0)) &&
                                 (has_bit(board.rights, home + 4) || !part.conditions.empty());
  }
  if (board.passed() == 0) part.setup.en_passant.reset();
}

/// Its diagram is only the men.
void settle_proof_game(Part& part) {
  if (part.role != Color::white)
    throw InputError(ErrorCode::unsupported, "a proof game has no duplex");
  part.setup = {.men = part.setup.men,
                .turn = part.stipulation.plies % 2 == 0 ? Color::white : Color::black};
}

void add_parts(Part part, const Problem& problem, std::vector<Part>& parts) {
  part.name = part_name(parts.size() / problem.roles.size());
  for (const Color role : problem.roles) {
    Part& added = parts.emplace_back(part);
    added.role = role;
    added.setup.turn = problem.after_key && is_forced(part.stipulation)
                           ? opponent(role)
                           : first_mover(part.stipulation, role);
    try {
      if (!part.error.empty()) continue;
      if (is_proof_game(part.stipulation)) settle_proof_game(added);
      is_fairy(part) ? settle_fairy_part(added) : void(added.position.emplace(added.setup));
    } catch (const InputError& error) {
      added.error = error.what();
    }
  }
}

}  // namespace

const Setup& start_of(const Part& part) {
  static const Setup opening = PositionAccess::trusted(retro::opening).setup();
  return is_proof_game(part.stipulation) ? opening : part.setup;
}

std::vector<Part> parts_of(const Problem& problem) {
  std::vector<Part> parts;
  if (problem.roles.empty()) return parts;
  Part diagram{.name = "",
               .stipulation = problem.stipulation,
               .setup = problem.diagram,
               .has_king_moved = problem.has_king_moved,
               .exclusive_castlings = problem.exclusive_castlings};
  for (const FairyName& condition : problem.conditions)
    diagram.conditions.push_back(condition.name);
  if (!problem.zero_position) add_parts(diagram, problem, parts);
  Part part = diagram;
  for (const Twin& twin : problem.twins) {
    if (!twin.continued) part = diagram;
    try {
      apply(twin, part);
    } catch (const InputError& error) {
      part.error = error.what();
    }
    add_parts(part, problem, parts);
  }
  return parts;
}

}  // namespace mansuba::problem
