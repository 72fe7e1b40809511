#pragma once

#include "tools/shop/Job.h"

class QUrl;

namespace kiln::shop {

/// Waits for a file from an HTTP or HTTPS server, and stops reading as soon as it passes `mostBytes`. It follows a
/// redirect only on the same host, and never from HTTPS to HTTP. Any thread may call it while there is a
/// QCoreApplication.
Result<std::string> download(const QUrl& url, std::int64_t mostBytes, const Job& job);

Error tooLarge(std::string file, std::int64_t mostBytes);

} // namespace kiln::shop
