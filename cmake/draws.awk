# Fails, or with `-v warn=1` warns, on an expression that draws random numbers twice. C leaves the
# order of arguments and operands to the compiler, so f(rp_random(rng), rp_random(rng)) differs
# between gcc and clang.
#
# A draw is a call that is given a generator: any function whose first argument is named like one.
# `;`, `&&`, `||` and `?:` fix the order, and so does one draw being an argument of the other.

function begin_expression() {
    finished = 0
}

function scan(text,    token) {
    while (match(text, /[A-Za-z_][A-Za-z_0-9]*\( *&?([a-z_]+(\.|->))*[a-z_]*rng *[,)]|&&|\|\||[();?:]|[{}]$/)) {
        token = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        if (length(token) > 2) {
            if (finished) {
                printf "%s:%d: %s: two random draws in one expression; give each its own statement\n",
                    FILENAME, FNR, warn ? "warning" : "error"
                failed = !warn
            }
            is_draw[++depth] = 1
            token = token ~ /\)$/ ? ")" : ""
        }
        if (token == "(") {
            is_draw[++depth] = 0
        } else if (token == ")") {
            finished = finished || is_draw[depth]
            depth--
        } else if (token != "" && (token !~ /[{}]/ || depth <= 0 && !initializer)) {
            begin_expression()
        }
    }
}

FNR == 1 { depth = in_comment = 0; begin_expression() }

{
    line = $0
    gsub(/\\./, "", line)
    gsub(/'[^']'|"[^"]*"/, "", line)
    if (in_comment) {
        in_comment = !sub(/^.*\*\//, "", line)
    }
    gsub(/\/\*([^*]|\*[^\/])*\*\/|\/\/.*/, "", line)
    if (in_comment) {
        next
    }
    in_comment = sub(/\/\*.*/, "", line)
    initializer = line ~ /= *\{$/
    scan(line)
}

END { exit failed }
