// Usage: tune MODEL TRAINING TEST
// Fits one model to the puzzles of one file, which are lines of a FEN's four fields, a length and
// perhaps a main line.
// It prints a line for each weight: the name, the column and the values from there on. bench/run
// tune drives it.
#include <fstream>
#include <iostream>
#include <span>
#include <thread>

#include "mansuba/notation.hpp"
#include "mansuba/text.hpp"
#include "tune/models.hpp"

namespace {

using namespace mansuba;
using namespace mansuba::tune;

std::vector<Puzzle> puzzles_in(const char* path) {
  std::vector<Puzzle> puzzles;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const std::vector<std::string_view> words = split_words(line);
    Position position = parse_fen(join(std::span(words).first(4), " "));
    Puzzle& puzzle = puzzles.emplace_back(
        Puzzle{chess::board_of(position), std::stoi(std::string(words.at(4))), {}});
    for (const std::string_view word : std::span(words).subspan(5))
      position = position.after(puzzle.line.emplace_back(parse_move(position, word)));
  }
  return puzzles;
}

/// Each puzzle has its own seed, so the examples do not depend on the threads.
Examples study(const Model& model, const std::vector<Puzzle>& puzzles) {
  std::vector<Examples> lessons(puzzles.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < puzzles.size(); index = next++) {
      Random random(index);
      model.study(puzzles[index], random, lessons[index]);
    }
  };
  std::vector<std::thread> threads(std::max(std::thread::hardware_concurrency(), 1U));
  for (std::thread& thread : threads) thread = std::thread(work);
  for (std::thread& thread : threads) thread.join();
  Examples all;
  for (Examples& lesson : lessons) all.add(std::exchange(lesson, {}));
  return all;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<Model> models = defence_models();
  models.push_back(attack_model());
  for (const Model& model : models) {
    if (argc != 4 || model.name != argv[1]) continue;
    const Examples training = study(model, puzzles_in(argv[2]));
    const Fit result = model.fit(training, study(model, puzzles_in(argv[3])), model.least_gain);
    for (const auto& [name, values] : result.weights)
      std::cout << name << ' ' << model.column << ' '
                << join(values, " ", [](int value) { return concat(value); }) << '\n';
    std::cerr << training.choices.size() << " examples; loss on the test set " << result.loss
              << " bits, from " << result.blind_loss << '\n';
    return 0;
  }
  std::cerr << "usage: tune MODEL TRAINING TEST\n";
  return 2;
}
