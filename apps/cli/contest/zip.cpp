#include "cli/contest/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

namespace mansuba::cli {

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

}  // namespace mansuba::cli
