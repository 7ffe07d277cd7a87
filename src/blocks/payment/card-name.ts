/** "American Express •••• 0005". */
export const cardName = ({ brand, lastFour }: { brand: string; lastFour: string }) =>
  `${brand === 'AmericanExpress' ? 'American Express' : brand} •••• ${lastFour}`;
