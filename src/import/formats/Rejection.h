#pragma once

#include "core/base/Result.h"
#include "core/base/Text.h"

namespace kiln {

/// Ends the import of a bad file. The format libraries throw, and nearly every step of a reader can fail, so inside the
/// worker bad input is an exception. serveImports() turns it into the Result that the rest of Kiln sees.
struct Rejection : std::exception {
    explicit Rejection(Error cause) : error(std::move(cause)) {}

    Error error; ///< With no file, it is about the one being imported.
};

/// Rejects a line of the file being imported. The parts of the message are joined as by concat().
template <class... Parts> [[noreturn]] void rejectLine(int line, const Parts&... parts)
{
    throw Rejection({{{}, line}, concat(parts...)});
}

template <class... Parts> [[noreturn]] void reject(const Parts&... parts)
{
    rejectLine(0, parts...);
}

template <class T> T orReject(Result<T> result)
{
    if (!result)
        throw Rejection(result.error());
    return std::move(*result);
}

} // namespace kiln
