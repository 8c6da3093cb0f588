#include "mansuba/problem.hpp"
#include "mansuba/text.hpp"
#include "model/twin.hpp"

namespace mansuba::problem {
namespace {

void add_parts(Part part, const Problem& problem, std::vector<Part>& parts) {
  part.name = part_name(parts.size() / problem.roles.size());
  for (const Color role : problem.roles) {
    Part& added = parts.emplace_back(part);
    added.role = role;
    added.setup.turn = problem.after_key && is_forced(part.stipulation)
                           ? opponent(role)
                           : first_mover(part.stipulation, role);
    try {
      if (part.error.empty()) added.position.emplace(added.setup);
    } catch (const InputError& error) {
      added.error = error.what();
    }
  }
}

}  // namespace

std::vector<Part> parts_of(const Problem& problem) {
  std::vector<Part> parts;
  if (problem.roles.empty()) return parts;
  const Part diagram{.name = "", .stipulation = problem.stipulation, .setup = problem.diagram};
  if (!problem.zero_position) add_parts(diagram, problem, parts);
  Part part = diagram;
  for (const Twin& twin : problem.twins) {
    if (!twin.continued) part = diagram;
    try {
      for (const Change& change : twin.changes) apply(change, part.setup, part.stipulation);
    } catch (const InputError& error) {
      part.error = error.what();
    }
    add_parts(part, problem, parts);
  }
  return parts;
}

}  // namespace mansuba::problem
