#include "game/animation/Layers.h"

#include <algorithm>
#include <ranges>

namespace kiln::animation {

Track* Layers::on(int layer) const
{
    const auto found = m_stacks.find(layer);
    return found == m_stacks.end() ? nullptr : found->second.back().get();
}

const Track* Layers::playingOn(int layer) const
{
    const Track* track = on(layer);
    return track && !track->isOver ? track : nullptr;
}

std::shared_ptr<Track> Layers::play(int layer, Track track)
{
    constexpr std::size_t mostAtOnce = 8;
    Stack& stack = m_stacks[layer];
    if (!stack.empty()) {
        stack.back()->isReplaced = true;
        if (stack.back()->isNew) // It was never seen, so there is nothing of it to fade from.
            stack.pop_back();
    }
    if (stack.size() == mostAtOnce) {
        stack.erase(stack.begin());
        stack.front()->fadeIn = {};
    }
    track.earlier = track.playhead.progress;
    return stack.emplace_back(std::make_shared<Track>(track));
}

std::optional<double>& Layers::bookmark(int layer, Name clip)
{
    const auto found = std::ranges::find_if(
        m_bookmarks, [&](const Bookmark& each) { return each.layer == layer && each.clip == clip; });
    return (found == m_bookmarks.end() ? m_bookmarks.emplace_back(Bookmark{layer, clip}) : *found).progress;
}

bool Layers::advance(float seconds, bool playsBeneath)
{
    bool changes = false;
    for (auto each = m_stacks.begin(); each != m_stacks.end();) {
        Stack& stack = each->second;
        if (const Track& last = *stack.back(); last.isOver && last.fadeOutSeconds && playsBeneath)
            play(each->first, {.fadeIn = {*last.fadeOutSeconds}, .isOver = true});
        for (const std::shared_ptr<Track>& track : stack)
            changes |= track->advance(seconds);

        // A track that has faded in hides all before it.
        auto newestFirst = stack | std::views::reverse;
        if (const auto top = std::ranges::find_if(newestFirst, &Fade::isOver, &Track::fadeIn); top != newestFirst.end())
            stack.erase(stack.begin(), std::prev(top.base()));
        playsBeneath |= !stack.back()->isOver;
        each = stack.size() == 1 && stack.back()->clip.empty() ? m_stacks.erase(each) : std::next(each);
    }
    return changes;
}

bool Layers::isAtRest() const
{
    return std::ranges::all_of(m_stacks, [](const auto& each) {
        const Track& last = *each.second.back();
        return last.isOver && !last.began && last.fadeIn.isOver() && last.earlier == last.playhead.progress;
    });
}

} // namespace kiln::animation
