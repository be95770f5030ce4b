package vector

import "math"

// Bytes gives a byte for each dimension.
func (v Vector) Bytes() []byte {
	encoded := make([]byte, len(v.values))
	for i, value := range v.values {
		encoded[i] = byte(value)
	}
	return encoded
}

// FromBytes is the reverse of Bytes. All zeros are no vector.
func FromBytes(encoded []byte) Vector {
	values, squares := make([]int8, len(encoded)), 0
	for i, b := range encoded {
		values[i] = int8(b)
		squares += int(int8(b)) * int(int8(b))
	}
	if squares == 0 {
		return Vector{}
	}
	return Vector{values, float32(1 / math.Sqrt(float64(squares)))}
}
