#include "judge/submission.hpp"

int main(int argc, char** argv) {
  using namespace mansuba;
  return judge::run_submission("traveling-queen", judge::Streams::standard,
                               contest::judge_traveling_queen, {argv, argv + argc});
}
