#include "mansuba/board.hpp"
#include "mansuba/notation.hpp"
#include "mansuba/proof.hpp"

namespace mansuba::proof {

std::string file_start() { return concat("mansuba proof ", format_version, '\n'); }
std::string file_end(std::size_t proofs) { return concat("end ", proofs, '\n'); }

void write(const Proof& proof, const std::function<void(std::string_view)>& sink) {
  std::string fen = to_fen(proof.start);
  fen.resize(fen.size() - std::string_view(" 0 1").size());
  sink(concat(proof.is_mated ? "mated " : "mate ", proof.moves, ' ', fen, '\n'));
  for (std::size_t index = 0; index < proof.steps.size(); ++index) {
    const Step& step = proof.steps[index];
    std::string line = concat(index + 1, ' ', step.attack ? to_uci(*step.attack) : "-");
    if (step.same_as) line += concat(" =", *step.same_as + 1);
    for (const Reply& reply : proof.replies_of(index))
      line += concat(' ', to_uci(reply.defence), ':', reply.step + 1);
    sink(line += '\n');
  }
}

std::string claim_of(const Proof& proof) {
  const std::string_view side = color_name(proof.start.turn());
  if (proof.is_mated && proof.moves == 0) return concat(side, " is mated already");
  if (proof.is_mated) return concat(side, " is mated within ", proof.moves);
  return concat(side, " mates within ", proof.moves, " by ",
                to_san(proof.start, *proof.steps.front().attack));
}

}  // namespace mansuba::proof
