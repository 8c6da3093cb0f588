#include <cmath>

#include "mansuba/problem.hpp"
#include "mansuba/text.hpp"

namespace mansuba::problem {
namespace {

constexpr std::array<std::string_view, 4> play_letters{"", "h", "s", "r"};

}  // namespace

double moves_in(const Stipulation& stipulation, int plies) {
  if (stipulation.series) return plies - (stipulation.play == Play::direct ? 0 : 1);
  return (plies + (stipulation.play == Play::direct ? 1 : 0)) / 2.0;
}

std::string length_text(const Stipulation& stipulation, int plies) {
  const double moves = moves_in(stipulation, plies);
  return concat(static_cast<int>(moves), moves > std::floor(moves) ? ".5" : "");
}

int fewest_plies(const Stipulation& stipulation) {
  if (stipulation.series) return stipulation.play == Play::direct ? 1 : 2;
  return 2 - stipulation.plies % 2;
}

Color first_mover(const Stipulation& stipulation, Color role) {
  const bool helper_starts =
      stipulation.play == Play::help && (stipulation.series || stipulation.plies % 2 == 0);
  return helper_starts ? opponent(role) : role;
}

void validate(const Stipulation& stipulation) {
  if (stipulation.series && stipulation.play == Play::reflex)
    throw InputError(ErrorCode::unsupported, "series reflex play is not supported");
  const double moves = stipulation.plies > 1000 ? 1000 : moves_in(stipulation, stipulation.plies);
  if (moves <= 0 || moves > longest_problem)
    throw InputError(ErrorCode::out_of_range,
                     concat("a stipulation has from 1 to ", longest_problem, " moves"));
  if (is_forced(stipulation) && moves > std::floor(moves))
    throw InputError(ErrorCode::unsupported, "only help play can have half a move");
}

Stipulation parse_stipulation(std::string_view text) {
  std::string plain = lowercase(text);
  std::erase_if(plain, is_blank);
  std::string_view rest = plain;
  Stipulation stipulation;
  stipulation.series =
      take_prefix(rest, "ser-") || take_prefix(rest, "ser.") || take_prefix(rest, "ser");
  for (const Play play : {Play::help, Play::self, Play::reflex}) {
    if (stipulation.play == Play::direct && take_prefix(rest, play_letters[static_cast<int>(play)]))
      stipulation.play = play;
  }
  const bool is_mate = take_prefix(rest, "#") || take_prefix(rest, "‡") || take_prefix(rest, "≠");
  const bool has_goal = is_mate || take_prefix(rest, "=");
  stipulation.goal = is_mate ? Goal::mate : Goal::stalemate;
  const bool has_half = rest.ends_with(".5") || rest.ends_with(",5") || rest.ends_with("½");
  if (has_half) rest.remove_suffix(2);
  if (!has_goal || !all_digits(rest)) {
    throw InputError(
        ErrorCode::unsupported,
        concat(
            "the stipulation ", quote(text),
            " is not supported: expected #n or =n, perhaps after h, s, r, ser-, ser-h or ser-s"));
  }
  if (has_half && (stipulation.play != Play::help || stipulation.series))
    throw InputError(ErrorCode::unsupported,
                     concat("the stipulation ", quote(text),
                            " is not supported: only help play can have half a move"));
  const auto moves = static_cast<int>(std::min<std::int64_t>(*parse_integer(rest), 1000));
  const int last_reply = stipulation.play == Play::direct ? 0 : 1;
  stipulation.plies =
      stipulation.series ? moves + last_reply : 2 * moves - 1 + last_reply + (has_half ? 1 : 0);
  try {
    validate(stipulation);
  } catch (const InputError& error) {
    throw InputError(error.code(),
                     concat("the stipulation ", quote(text), " is not supported: ", error.what()));
  }
  return stipulation;
}

std::string to_string(const Stipulation& stipulation) {
  return concat(stipulation.series ? "ser-" : "", play_letters[static_cast<int>(stipulation.play)],
                stipulation.goal == Goal::mate ? '#' : '=',
                length_text(stipulation, stipulation.plies));
}

}  // namespace mansuba::problem
