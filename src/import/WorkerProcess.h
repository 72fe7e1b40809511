#pragma once

#include "core/base/Result.h"
#include "core/system/System.h"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

// All of importing that depends on the system. Each system has a file of its own beside WorkerProcess.cpp.

namespace kiln {

struct WorkerMessage {
    enum class Kind : std::uint64_t {
        ReadModel, ///< To the worker: a path.
        ReadImage, ///< To the worker: a path.
        Progress,  ///< A number from 0 to 1, as text.
        Success,   ///< What packModel() or packImage() gives.
        Failure,   ///< What packError() gives.
    };

    Kind kind = Kind::Failure;
    std::string payload;
};

/// One end of the line between a worker and the program that started it.
class WorkerChannel {
public:
    enum class Status { Silent, Partial, Complete, Closed };

    /// Takes over a connected socket or pipe.
    explicit WorkerChannel(os::Handle line) : m_line(line) {}
    WorkerChannel(const WorkerChannel&) = delete;
    WorkerChannel& operator=(const WorkerChannel&) = delete;
    ~WorkerChannel();

    /// Blocks until all is sent or the other end has gone, which the next read() shows.
    void send(const WorkerMessage& message) const;

    /// Takes in more of the next message, waiting at most `timeout` for it.
    Status read(std::chrono::milliseconds timeout);
    /// The message that read() has called complete.
    WorkerMessage take();

private:
    struct Header {
        WorkerMessage::Kind kind;
        std::uint64_t size;
    };

    void sendAll(std::string_view bytes) const;
    /// Where the next bytes belong.
    std::span<char> vacancy();
    Status noteReceived(std::size_t count);

    os::Handle m_line;
    Header m_header{};
    std::string m_payload;
    std::uint64_t m_received = 0; ///< Bytes of the header and the payload.
};

/// A running `kiln-import`. It ends when this is destroyed, or when the program that started it dies.
class WorkerProcess {
public:
    static constexpr std::string_view serveFlag = "--serve";

    /// A `memoryLimit` of 0 means half of the machine's memory.
    static Result<std::unique_ptr<WorkerProcess>> start(const std::filesystem::path& program,
                                                        std::uint64_t memoryLimit);

    /// The other side of start(), for the worker's main(): applies the limit and returns the line to the parent.
    /// Null if the program was started in any other way.
    static std::unique_ptr<WorkerChannel> joinParent(std::span<char* const> arguments);

    WorkerProcess(os::Handle process, os::Handle line) : m_process(process), m_channel(line) {}
    ~WorkerProcess();

    WorkerChannel& channel() { return m_channel; }

    /// Ends the process if it has not ended, and says how it went: "crashed (Segmentation fault)".
    std::string stop();

private:
    os::Handle m_process; ///< 0 once stopped.
    WorkerChannel m_channel;
};

} // namespace kiln
