#pragma once

#include <string>

#include "mansuba/contest.hpp"

namespace mansuba::cli {

/// The bytes of a zip archive with the files at its root. They all have one date, so that the same
/// files give the same archive.
std::string zip_of(const contest::Files& files);

}  // namespace mansuba::cli
