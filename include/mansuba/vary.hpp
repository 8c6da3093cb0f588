// Example, with <mansuba/read.hpp> and <mansuba/session.hpp>:
//   const Record cooked = read_text("k7/8/1K6/8/8/8/8/6RR stip \"#1\"; bm Rh8;")[0];
//   std::vector<vary::Version> repairs;
//   Session().vary(cooked, {}, [&](vary::Version one) { repairs.push_back(std::move(one)); });
//   assert(repairs.front().edits == std::vector<std::string>{"remove g1"});
#pragma once

#include "mansuba/audit.hpp"

/// Versions of a problem, which `Session::vary` tests. docs/versions.md has the rules.
namespace mansuba::vary {

inline constexpr int most_edits = 2;

enum class Aim : std::uint8_t {
  /// Sound and legal, with the stated solution.
  repair,
  /// Sound and legal, with another.
  twins,
  /// One man fewer, and the same solutions.
  idle
};

struct Wish {
  Aim aim = Aim::repair;
  /// An edit removes a man, or moves or adds one to an empty square.
  int edits = 1;
  /// Stops after so many versions.
  std::optional<std::size_t> most{};
  /// What the audit of each is to hold.
  Question question{.detail = Detail::keys};
};

struct Version {
  /// In Popeye's twin words, to be made in this order.
  std::vector<std::string> edits;
  /// Their record has the edits as a note.
  std::vector<Audit> parts;
};

struct Outcome {
  std::size_t tried = 0;
  std::size_t found = 0;
  /// The versions that could be neither proved nor disproved.
  std::size_t undecided = 0;
  /// Why, or why the problem itself could not be solved.
  std::optional<Shortage> shortage{};
};

}  // namespace mansuba::vary
