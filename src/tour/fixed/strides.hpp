#pragma once

#include <vector>

#include "chess/rays.hpp"
#include "mansuba/piece.hpp"

namespace mansuba::tour {

/// A leap, which a rider repeats for as long as its squares are empty.
struct Stride {
  chess::Step step;
  bool rides;
};

/// A pawn's are Black's captures: no pawn is a mover on a fixed board. Throws `InputError` for a
/// fairy man that is no leaper, rider or compound of them. The searches rely on each move being one
/// that can be taken back.
std::vector<Stride> strides_of(Role role);

}  // namespace mansuba::tour
