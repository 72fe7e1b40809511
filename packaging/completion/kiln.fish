# Fish's completion for kiln. The words come from a script in the installation of the kiln being completed.

function __kiln_words
    set -l typed (commandline --current-process --tokenize --cut-at-cursor)
    set -l current (commandline --current-token --cut-at-cursor)
    set -l program (command -s -- (string replace -r '^~/' $HOME/ -- $typed[1])); or return
    set program (realpath $program)
    set -l words (dirname $program)/../share/kiln/completion/words
    test -x $words; or return
    for line in ($words $program $typed[2..] "$current")
        if test $line = :files
            __fish_complete_path "$current"
        else
            echo $line
        end
    end
end

complete --command kiln --no-files --arguments '(__kiln_words)'
