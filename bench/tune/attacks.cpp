// Learns which attacks belong to a long mate, against the others that the widening search comes to.
#include <set>

#include "mate/depth_first.hpp"
#include "mate/widening.hpp"
#include "tune/models.hpp"

namespace mansuba::tune {
namespace {

using namespace chess;
using mate::ProofGraph;
using Cpu = Portable;

constexpr std::uint64_t most_nodes = 1'500'000;
/// Shorter mates are left to the exact search.
constexpr int fewest_moves = 3;

struct Attack {
  Board board;
  Move move;
  int moves_left;
  double importance = 1;

  [[nodiscard]] std::uint64_t hash() const { return search::Key(play(board, move)).hash; }
};

std::vector<Attack> published_attacks(const Puzzle& puzzle) {
  std::vector<Attack> attacks;
  Board board = puzzle.board;
  for (std::size_t ply = 0; ply < puzzle.line.size(); board = play(board, puzzle.line[ply++])) {
    const int left = puzzle.moves - static_cast<int>(ply / 2);
    if (ply % 2 == 0 && left >= fewest_moves) attacks.push_back({board, puzzle.line[ply], left});
  }
  return attacks;
}

/// Those of the proof that the search has found, the longer mates counting for more.
std::vector<Attack> proved_attacks(const Puzzle& puzzle, ProofGraph& graph) {
  std::vector<Attack> attacks;
  std::set<ProofGraph::Id> seen;
  std::vector<std::pair<ProofGraph::Id, int>> open{{graph.add(puzzle.board), puzzle.moves}};
  for (std::size_t done = 0; done < open.size(); ++done) {
    const auto [id, left] = open[done];
    const ProofGraph::Node& node = graph[id];
    const Board board = graph.board(id);
    const bool attacking = board.turn == puzzle.board.turn;
    if (node.distance < fewest_moves || node.distance > left) continue;
    for (std::uint32_t index = node.first_edge; index < node.edges_end; ++index) {
      const ProofGraph::Edge& edge = graph.edge(index);
      if (edge.child == ProofGraph::none || (attacking && edge.move != node.attack)) continue;
      if (attacking)
        attacks.push_back({board, edge.move, left, std::min<double>(node.distance, 8) - 2});
      if (seen.insert(edge.child).second) open.emplace_back(edge.child, left - (attacking ? 1 : 0));
    }
  }
  return attacks;
}

/// An even sample of a stream of attacks.
struct Sample {
  void offer(const Attack& attack, Random& random) {
    constexpr std::size_t most = 100;
    const std::size_t place = ++offered <= most ? attacks.size() : random.below(offered);
    if (place == attacks.size() && place < most) attacks.push_back(attack);
    if (place < attacks.size()) attacks[place] = attack;
  }

  std::vector<Attack> attacks;
  std::size_t offered = 0;
};

/// Of the attacks that are not known to work: those that were only listed, and the few that were
/// tried.
std::array<Sample, 2> other_attacks(Color attacker, ProofGraph& graph, Random& random) {
  std::array<Sample, 2> samples;
  for (ProofGraph::Id id = 0; id < graph.size(); ++id) {
    const ProofGraph::Node& node = graph[id];
    const Board board = graph.board(id);
    for (std::uint32_t index = node.first_edge; board.turn == attacker && index < node.edges_end;
         ++index) {
      const ProofGraph::Edge& edge = graph.edge(index);
      const bool is_tried = edge.child != ProofGraph::none;
      if (!is_tried || graph[edge.child].distance >= node.moves_left)
        samples[is_tried ? 1 : 0].offer({board, edge.move, node.moves_left}, random);
    }
  }
  return samples;
}

void add_examples(const Puzzle& puzzle, const std::vector<Attack>& attacks, bool are_good,
                  double importance, Examples& examples) {
  double sum = 0;
  for (const Attack& attack : attacks) sum += attack.importance;
  for (const Attack& attack : attacks) {
    const Board next = play(attack.board, attack.move);
    const int replies = count_moves<Cpu>(next);
    if (replies == 0) continue;
    Traits traits;
    const mate::AttackTraits<Cpu> described(attack.board, puzzle.board);
    described.describe_position(attack.moves_left, traits);
    described.describe_move(attack.move, next, replies, traits);
    Choice& choice = examples.choices.emplace_back();
    choice.importance = static_cast<float>(importance * attack.importance / sum);
    examples.add_move(choice, traits, are_good ? 1 : 0);
  }
}

template <class Fastest>
void study_attacks(const Puzzle& puzzle, Random& random, Examples& examples) {
  search::Shared shared(std::size_t{1} << 28, nullptr);
  endgame::Tablebase tablebase(0);
  endgame::Oracle oracle(tablebase, nullptr);
  MemoryPool memory(std::size_t{1} << 30, nullptr);
  const auto searcher = mate::make_searcher(shared, nullptr, false, nullptr);
  mate::Widening<Fastest> widening({shared.table, *searcher, oracle, memory}, 0);
  searcher->node_limit.within(most_nodes,
                              [&] { return widening.prove(puzzle.board, puzzle.moves); });
  if (widening.graph() == nullptr) return;

  // An easy puzzle teaches little.
  const double importance =
      std::clamp(static_cast<double>(searcher->node_limit.nodes()) / 2e5, 0.1, 1.0);
  const std::vector<Attack> published = published_attacks(puzzle);
  std::vector<Attack> proved = proved_attacks(puzzle, *widening.graph());
  std::set<std::uint64_t> good;
  for (const auto* attacks : {&published, &std::as_const(proved)}) {
    for (const Attack& attack : *attacks) good.insert(attack.hash());
  }
  random.shuffle(proved);
  proved.resize(std::min<std::size_t>(proved.size(), 40));
  add_examples(puzzle, published, true, importance, examples);
  add_examples(puzzle, proved, true, importance / 2, examples);
  std::array<Sample, 2> others = other_attacks(puzzle.board.turn, *widening.graph(), random);
  for (Sample& sample : others) {
    std::erase_if(sample.attacks,
                  [&](const Attack& attack) { return good.contains(attack.hash()); });
    const double share = static_cast<double>(sample.offered) /
                         static_cast<double>(others[0].offered + others[1].offered + 1);
    add_examples(puzzle, sample.attacks, false, 10 * importance * share, examples);
  }
}

}  // namespace

Model attack_model() {
  return with_best_cpu(false, []<class Fastest>(Fastest) {
    return Model{"attack", 0, study_attacks<Fastest>, 0.003, fit_network};
  });
}

}  // namespace mansuba::tune
