#include "judge/submission.hpp"

int main(int argc, char** argv) {
  using namespace mansuba;
  return judge::run_submission("petrick", judge::Streams::named_files, contest::judge_petrick,
                               {argv, argv + argc});
}
