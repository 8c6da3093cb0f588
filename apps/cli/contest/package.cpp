#include <archive.h>
#include <archive_entry.h>

#include "cli/contest/contest.hpp"

namespace mansuba::cli {
namespace {

namespace fs = std::filesystem;

/// The files all get one date, so that the same files give the same archive.
std::string zip_of(const contest::Files& files) {
  std::string bytes;
  const auto append = [](archive*, void* to, const void* data, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  const auto require = [](la_ssize_t status) {
    if (status < 0) throw std::runtime_error("cannot make the zip archive");
  };
  const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                    archive_write_free);
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                            archive_entry_free);
  require(archive_write_set_format_zip(zip.get()));
  require(archive_write_set_bytes_per_block(zip.get(), 0));
  require(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr));
  archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
  for (const auto& [path, text] : files) {
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(text.size()));
    require(archive_write_header(zip.get(), entry.get()));
    require(archive_write_data(zip.get(), text.data(), text.size()));
  }
  require(archive_write_close(zip.get()));
  return bytes;
}

void write_folder(const fs::path& folder, const contest::Files& files) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw UsageError(
        concat(printable(folder.string()), " already holds something; give a new or empty folder"));
  }
  const std::atomic<bool>& stop = io::catch_stop_signals();
  const bool is_new = fs::create_directories(folder);
  try {
    for (const auto& [name, text] : files) {
      fs::create_directories((folder / name).parent_path());
      io::write_file(folder / name, text, io::Sync::no);
      if (stop) throw Stopped{};
    }
  } catch (...) {
    std::error_code ignored;
    for (const auto& file : files) fs::remove_all(folder / *fs::path(file.first).begin(), ignored);
    if (is_new) fs::remove(folder, ignored);
    throw;
  }
}

}  // namespace

int run_contest_package(const ContestOptions& options) {
  const bool is_plain = options.format == "plain";
  const contest::Files files = is_plain
                                   ? plain_package(*options.problem)
                                   : icpc_package(*options.problem, options.format == "pass-fail");
  const bool is_zip =
      lowercase(options.output).ends_with(".zip") && !fs::is_directory(options.output);
  is_zip ? io::write_file(options.output, zip_of(files)) : write_folder(options.output, files);
  io::write_stderr(concat("Wrote ", files.size(), " files to ", printable(options.output), ".\n"));
  if (options.format == "icpc" && !options.problem->subtasks.empty())
    io::write_stderr(
        "note: this is a scoring problem. DOMjudge refuses one in a pass-fail contest; for that, "
        "give --format pass-fail\n");
  if (is_zip) return exit_ok;
  const std::string name = fs::canonical(options.output).filename().string();
  if (!is_plain &&
      !std::all_of(name.begin(), name.end(), [](char c) { return is_lower(c) || is_digit(c); })) {
    io::write_stderr(
        "warning: Kattis takes only a folder whose name is lower-case letters and digits\n");
  }
  return exit_ok;
}

}  // namespace mansuba::cli
