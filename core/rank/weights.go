package rank

// The weights of the signals, in their order. js/bench/fit.js fits them anew. Those for vectors were fitted on
// the multilingual MiniLM and on e5-small-v2 together, as the latter has the narrow range of the BGE models.
var (
	wordWeights   = Signals{-3.44, 2.46, 2.46, 1.72, 2.21, 1.57, 0.91, 0, 2.55, 2.23, -0.65, -0.97, -1.11, -1.11, -2.14, -0.82, -0.26, 1.55, 0.89, -0.72}
	vectorWeights = Signals{-3.83, 3.23, 2.27, 1.46, 1.79, 1.08, 0.64, 0.22, 2.35, 1.99, -0.65, -1.03, -1.33, -1.27, -2.04, -0.78, -0.28, 1.65, 0.58, -0.77}
)
