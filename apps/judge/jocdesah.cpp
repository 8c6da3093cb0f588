#include "judge/submission.hpp"

int main(int argc, char** argv) {
  using namespace mansuba;
  return judge::run_submission("jocdesah", judge::Streams::named_files, contest::judge_jocdesah,
                               {argv, argv + argc});
}
