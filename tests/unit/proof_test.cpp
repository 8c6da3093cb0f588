#include "mansuba/proof.hpp"

#include <set>

#include "mansuba/source.hpp"
#include "mate/solver.hpp"
#include "naive/certificates.hpp"
#include "naive/random_positions.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

std::string text_of(const proof::Proof& proof) {
  std::string text;
  proof::write(proof, [&text](std::string_view piece) { text += piece; });
  return text;
}

proof::Proof read_back(const proof::Proof& proof) {
  const std::string file = proof::file_start() + text_of(proof) + proof::file_end(1);
  StringSource source(file);
  LineReader lines(source);
  std::optional<proof::Proof> read;
  proof::verify(lines, {}, [&read](const proof::Checked& one) { read = one.proof; });
  return read.value();
}

/// Of a mate of either side, of at least two moves.
proof::Proof random_proof(Random& random) {
  while (true) {
    const Position position = naive::random_position(random, random.between(4, 10));
    const Budget budget{.memory_bytes = 1U << random.between(21, 30),
                        .threads = random.between(1, 2)};
    const mate::Options options{.max_moves = 4, .first = random.percent(50), .tree = true};
    mate::Solver solver(budget);
    if (const mate::Result result = solver.solve(position, options); result.moves > 1) {
      proof::Proof proof = solver.certify(position, result.keys.front(), result.moves);
      EXPECT_TRUE(proof.moves == result.moves || (!result.shortest && proof.moves < result.moves));
      return proof;
    }
    if (const mate::Defeat defeat = solver.solve_mated(position, options); defeat.moves > 1)
      return solver.certify(position, std::nullopt, defeat.moves);
  }
}

void forge(Random& random, proof::Proof& proof) {
  const auto any_of = [&random](const auto& list) {
    return random.between(0, static_cast<int>(list.size()) - 1);
  };
  proof::Step& step = proof.steps[any_of(proof.steps)];
  const auto reply = proof.replies.begin() + any_of(proof.replies);
  const int kind = random.between(0, 5);
  if (kind == 0) proof.moves += random.percent(50) ? 1 : -1;
  if (kind == 1) reply->step = any_of(proof.steps);
  if (kind == 2) reply->defence.to = random.between(0, 63);
  if (kind == 3 && step.attack) step.attack->to = random.between(0, 63);
  if (kind == 4 && step.attack) step.attack = proof.steps.back().attack;
  if (kind != 5) return;
  for (proof::Step& later : proof.steps)
    later.replies_end -= later.replies_end > reply - proof.replies.begin() ? 1 : 0;
  proof.replies.erase(reply);
}

TEST(Proof, HoldsForBothCheckers) {
  for_seeds(slow_runs(150), [](Random& random) {
    const proof::Proof proof = random_proof(random);
    EXPECT_FALSE(find_fault(read_back(proof))) << text_of(proof);
    EXPECT_TRUE(naive::certificate_holds(text_of(proof))) << text_of(proof);
  });
}

TEST(Proof, NoForgeryPassesThatTheNaiveCheckerRejects) {
  int rejected = 0;
  for_seeds(slow_runs(60), [&rejected](Random& random) {
    const proof::Proof genuine = random_proof(random);
    for (int i = 0; i < 40; ++i) {
      proof::Proof forged = genuine;
      forge(random, forged);
      const bool passes = !find_fault(read_back(forged));
      EXPECT_TRUE(!passes || naive::certificate_holds(text_of(forged))) << text_of(forged);
      rejected += passes ? 0 : 1;
    }
  });
  EXPECT_GT(rejected, 25 * slow_runs(60));
}

TEST(Proof, HoldsEachPositionOnce) {
  const Position position = parse_fen("8/8/8/4k3/8/8/8/KR6 w - -");
  const Budget budget;
  mate::Solver solver(budget);
  const mate::Result result = solver.solve(position, {20});
  const proof::Proof proof = solver.certify(position, result.keys.at(0), result.moves);
  EXPECT_TRUE(naive::certificate_holds(text_of(proof)));
  std::vector<Position> positions(proof.steps.size(), position);
  std::set<std::string> seen;
  for (std::size_t step = 0; step < positions.size(); ++step) {
    const Position attacked = positions[step].after(proof.steps[step].attack.value());
    EXPECT_TRUE(seen.insert(to_fen(positions[step])).second);
    EXPECT_TRUE(proof.replies_of(step).empty() || seen.insert(to_fen(attacked)).second);
    for (const auto& [defence, next] : proof.replies_of(step))
      positions[next] = attacked.after(defence);
  }
  EXPECT_LT(positions.size(), 3000);
}

}  // namespace
}  // namespace mansuba::test
