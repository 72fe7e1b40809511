#pragma once

#include "logic/brick/Linker.h"
#include "net/Session.h"

namespace kiln::net {

/// What the bricks of this folder have in common.
class SessionBrick {
protected:
    void findSession(logic::Linker& linker) { m_seat = &linker.gameWorld().service<Session::Seat>(); }
    Session& session() const { return *m_seat->session; }

    /// Unless working out the brick's fields has failed.
    template <class Deed> void attempt(logic::BrickCall& call, const Deed& deed) const
    {
        if (const Result<> done = call.failed() ? Result<>() : deed(); !done)
            call.fail(done.error().message);
    }

    static void checkAddress(logic::Linker& linker, const logic::Param<std::string>& address, Address::Use use)
    {
        if (const Result<Address> parsed = address.fixed() ? Address::parse(*address.fixed(), use) : Address(); !parsed)
            linker.fail("address", parsed.error().message);
    }

private:
    const Session::Seat* m_seat = nullptr;
};

} // namespace kiln::net
