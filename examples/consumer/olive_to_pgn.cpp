// Tests every problem of an Olive file, and prints them with their solutions as PGN.
#include <iostream>
#include <mansuba/read.hpp>
#include <mansuba/session.hpp>
#include <mansuba/write.hpp>

int main(int argc, char** argv) try {
  using namespace mansuba;
  const Writer pgn("pgn");
  const Question question{.aim = Question::Aim::stipulation, .detail = pgn.format->detail};
  Session session({.seconds = 60, .threads = 2});
  session.solve_all(read_file(argc > 1 ? argv[1] : "-"), question, [&](const Audit& audit) {
    if (audit.error) std::cerr << audit.record->origin.line << ": " << audit.error->cause() << '\n';
    std::cout << pgn.text_of(audit);
  });
} catch (const mansuba::InputError& error) {
  std::cerr << error.line() << ": " << error.cause() << '\n';
  return 2;
}
